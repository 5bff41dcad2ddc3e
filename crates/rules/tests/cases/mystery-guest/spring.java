// LiveTest.java
import org.springframework.util.ResourceUtils;
import org.springframework.web.client.RestTemplate;

class LiveTest {
    @Mock RestTemplate mocked;

    @Test void calls() { new RestTemplate().getForObject("http://shop.test", String.class); } // !
    @Test void callsMock() { mocked.getForObject("http://shop.test", String.class); }
    @Test void findsFile() { ResourceUtils.getFile("classpath:prices"); } // !
}

// InterceptedTest.java
import org.springframework.test.web.client.MockRestServiceServer;
import org.springframework.web.client.RestTemplate;

class InterceptedTest {
    RestTemplate template = new RestTemplate();
    MockRestServiceServer shop = MockRestServiceServer.createServer(template);

    @Test void calls() { template.getForObject("http://shop.test", String.class); }
}
