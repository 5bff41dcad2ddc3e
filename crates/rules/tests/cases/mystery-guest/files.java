import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.*;

import java.io.*;
import java.net.URL;
import java.nio.file.*;

class SampleTest {
    static final String PRICES = "src/test/resources/prices.csv";
    @Rule public TemporaryFolder folder = new TemporaryFolder();
    @TempDir Path scratch;
    @Mock Catalog catalog;

    @Test void stream() throws Exception { new FileInputStream("a.bin"); } // !
    @Test void qualified() throws Exception { java.nio.file.Files.readString(java.nio.file.Path.of("a")); } // !
    @Test void writes() throws Exception { Files.writeString(Path.of("out"), "temp"); } // !
    @Test void printsToFile() throws Exception { new PrintWriter("out.txt"); } // !
    @Test void probes() { assertTrue(new File("a").exists()); } // !
    @Test void probesFluently() { assertThat(Path.of("a")).as("a").exists(); } // !
    @Test void classPath() { getClass().getResource("/a"); } // !
    @Test void inLambda() { assertThrows(IOException.class, () -> Files.size(Paths.get("a"))); } // !
    @Test void handsOnFile() { var file = new File("a"); new Importer().load(file); } // !
    @Test void handsOnNamedFile() { new Importer().run(new File("data", "a.csv")); } // !
    @Test void handsOnName() { Tables.read("a.csv"); } // !
    @Test void handsOnProjectPath() { new Importer(PRICES); } // !
    @Test void handsOnList() { new Importer().setSources(List.of(PRICES)); } // !
    @Test void handsOnClassPathLocation() { new Importer("classpath:a.xml"); } // !
    @Test void handsOnNameBesideClass() { new Importer(getClass(), "a.xml"); } // !

    @CsvFileSource(resources = "/a.csv") // !
    @ParameterizedTest void rows(String row) {}

    @Test void value() throws Exception { assertEquals("a.csv", new File(PRICES).getName()); new URL("http://a"); }
    @Test void valueForOtherCode() { Names.getExtension(new File("a.csv")); new Options().setBase(new File("a")); }
    @Test void nameAsText() { Routes.parse("/index.html"); Tables.read("a,b"); new Link("a.html"); }
    @Test void inMemory() { new PrintWriter(new StringWriter()); new Scanner("a.txt"); }
    @Test void temporaryFile() throws Exception { File file = File.createTempFile("a", "b"); new FileReader(file); }
    @Test void temporaryRule() throws Exception { new FileReader(folder.newFile()); }
    @Test void temporaryField() throws Exception { Files.readString(scratch.resolve("a.txt")); }
    @Test void temporaryProperty() { new File(System.getProperty("java.io.tmpdir"), "a").delete(); }
    @Test void temporaryInCallback() throws Exception { Files.list(scratch).forEach(file -> Files.delete(file)); }
    @Test void temporaryInLoop() { for (File file : scratch.toFile().listFiles()) file.delete(); }
    @Test void mocked() { File file = mock(File.class); assertFalse(file.exists()); }
    @Test void stubbed() { when(catalog.load("a.csv")).thenReturn(1); verify(catalog).load(new File("a.csv")); }
}

// SharedFieldTest.java
import java.io.*;

class SharedFieldTest {
    private File file;

    @Test void temporary() throws Exception { file = File.createTempFile("a", "b"); new FileReader(file); }
    @Test void real() throws Exception { file = new File("a"); new FileReader(file); } // !
}

// OtherPathTest.java
import javax.persistence.criteria.Path;

class OtherPathTest {
    @Test void namesake(Path path) { new Query().parse(path); }
}
