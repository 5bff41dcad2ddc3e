import org.junit.Rule;
import org.junit.jupiter.api.Test;
import org.junit.rules.*;

class MovedTest {
    @Rule public ExpectedException thrown = ExpectedException.none();
    @Rule public Timeout limit = Timeout.seconds(1); // !warning `limit`

    @Test
    void refuses() {
        thrown.expect(IllegalStateException.class); // !error
        thrown.expectMessage("closed");
        till.open();
    }
}

@EnableRuleMigrationSupport
class SupportedTest {
    @Rule public TemporaryFolder folder = new TemporaryFolder();
    @Test void runs() {}
}

class VintageTest {
    @Rule public Timeout limit = Timeout.seconds(1);
    @org.junit.Test public void runs() {}
}
