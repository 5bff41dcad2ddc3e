import org.junit.Test;
import org.powermock.api.easymock.PowerMock;

public class SampleTest {
    @Test
    public void redirects() {
        PowerMock.mockStatic(Response.class);
        org.mockito.Mockito.mockStatic(Request.class); // !
    }
}
