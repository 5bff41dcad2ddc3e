import java.io.File;
import java.nio.file.Files;

class SampleTest {
    byte[] bytes = {};

    @Test void passesBytes() { assertContent(bytes); }
    @Test void passesFile() { assertContent(new File("receipt")); } // !
    @Test void passesEither() { assertContent(shop.receipt()); } // !

    void assertContent(byte[] expected) { assertArrayEquals(expected, printed); }
    void assertContent(File expected) { assertContent(Files.readAllBytes(expected.toPath())); }
}
