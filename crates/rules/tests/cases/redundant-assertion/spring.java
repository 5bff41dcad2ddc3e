import static org.springframework.test.util.AssertionErrors.*;

class SampleTest {
    @Test void literal() { assertTrue("lamp is lit", true); } // !
    @Test void computed() { assertEquals("lamp is lit", true, lamp.isLit()); }
}
