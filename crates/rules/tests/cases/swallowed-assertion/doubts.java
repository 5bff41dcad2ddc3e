import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;

class SampleTest {
    @Test
    void findsTheRightLibrary() {
        try {
            assertEquals(1, 2); // !info
        } catch (NoSuchMethodError e) {
            fail("the class path is broken");
        } catch (AssertionError e) {
        }
    }

    @Test
    void tellsTheListener() {
        try {
            checker.run(order);
            fail(); // !warning
        } catch (AssertionError ignored) {
        }
        assertTrue(listener.wasTold());
    }

    void closeDialogIfShown() {
        try {
            assertTrue(dialog.isShown()); // !info
            dialog.close();
        } catch (AssertionError e) {
        }
    }

    @Test
    void opensAViewer() {
        try {
            assertEquals(expected, page); // !warning
        } catch (AssertionError e) {
            viewer.show(page);
        }
    }
}
