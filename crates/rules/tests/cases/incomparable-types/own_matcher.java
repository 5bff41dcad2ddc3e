import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.not;

import org.hamcrest.TypeSafeMatcher;
import org.junit.Test;

public class SampleTest {
    static final class Schema extends TypeSafeMatcher<String> {}

    static final class Cart {}

    @Test
    public void rejects() {
        assertThat("{}", not(new Schema()));
        assertThat("{}", not(new Cart())); // !
    }
}
