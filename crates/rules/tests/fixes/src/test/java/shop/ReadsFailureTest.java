package shop;

import static org.junit.Assert.assertEquals;

import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.ExpectedException;

public class ReadsFailureTest {
    @Rule
    @SuppressWarnings("deprecation")
    public ExpectedException thrown = ExpectedException.none();

    @Test
    public void reportsBothValues() {
        int size = new Cart().size();
        thrown.expectMessage("expected:<0> but was:<3>");
        assertEquals(size, 3);
    }
}
