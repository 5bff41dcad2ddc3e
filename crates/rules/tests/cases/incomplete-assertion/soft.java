import org.assertj.core.api.*;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.testng.asserts.SoftAssert;

public class SampleTest {
    @Rule public JUnitSoftAssertions ruled = new JUnitSoftAssertions();
    private SoftAssertions forgotten;
    private final SoftAssertions collected = new SoftAssertions();

    @Before
    public void create() {
        forgotten = new SoftAssertions();
    }

    @org.junit.After
    public void collect() {
        collected.assertAll();
    }

    @Test
    public void fields() {
        ruled.assertThat(cart).isNotNull();
        collected.assertThat(cart).isNotNull();
        this.forgotten.assertThat(cart).isNotNull(); // !
    }

    @Test
    public void locals() {
        var softly = new SoftAssertions();
        softly.assertThat(cart).isNotNull(); // !
        softly.assertThat(till).isNotNull();
        SoftAssert soft = new SoftAssert();
        soft.assertTrue(cart.isEmpty()); // !
    }

    @Test
    public void read() {
        SoftAssertions softly = new SoftAssertions();
        softly.assertThat(cart).isNotNull();
        report(softly.errorsCollected());
        SoftAssertions handed = new SoftAssertions();
        handed.assertThat(cart).isNotNull();
        finish(handed);
        try (AutoCloseableSoftAssertions closing = new AutoCloseableSoftAssertions()) {
            closing.assertThat(cart).isNotNull();
        }
    }

    void finish(SoftAssertions given) {
        given.assertThat(till).isNotNull();
    }
}
// src/test/java/Steps.java
import org.assertj.core.api.SoftAssertions;

public class Steps {
    public final SoftAssertions collectedByCallers = new SoftAssertions();

    public void seeCart() {
        collectedByCallers.assertThat(cart).isNotNull();
    }
}
