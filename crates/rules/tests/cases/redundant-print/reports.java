import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class SampleTest {
    @Test
    void listsUntranslatedKeys() {
        System.out.println(catalog.untranslated()); // !info
    }

    @Test
    void translates() {
        System.out.println("=== French"); // !info
        catalog.load();
        // The build keeps this output.
        System.out.println(catalog); // !info
        catalog.sort();
        catalog.save();
        System.out.println(catalog.size()); // !
        assertEquals(1, catalog.size());
    }
}
