import org.junit.Test;

public class SampleTest {
    @Test @Deployment public void pays() { engine.start(); }
    @Test @Deployment public void refunds() { engine.start(); }
    @Test @Deployment(resources = "ship.xml") public void ships() { engine.start(); }
    @Test @Deployment(resources = "ship.xml") public void shipsAbroad() { engine.start(); } // !
}
