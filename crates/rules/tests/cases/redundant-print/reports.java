import org.junit.jupiter.api.Test;

class SampleTest {
    @Test
    void listsUntranslatedKeys() {
        System.out.println(catalog.untranslated()); // !info
    }
}
