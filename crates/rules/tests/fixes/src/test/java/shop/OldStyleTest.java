package shop;

import junit.framework.TestCase;

public class OldStyleTest extends TestCase {
    public void testHasNoAssertThrows() {
        try {
            new Cart().add(-1);
        } catch (IllegalArgumentException expected) {
        }
    }
}
