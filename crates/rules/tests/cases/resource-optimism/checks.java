import static org.assertj.core.api.Assertions.assertThat;

import java.io.*;
import java.nio.file.*;

class SampleTest {
    static final File DATA = new File("data");
    File found = resourceFile("found.txt");
    File made = new File("made.txt");
    File checked = new File("checked.txt");

    @BeforeEach void prepare() throws Exception {
        made.createNewFile();
        assertThat(checked).exists();
    }

    @Test void opens() throws Exception { new FileReader("a.txt"); } // !
    @Test void handsOn() { new Importer().load(new File("a.txt")); } // !
    @Test void throughHelper() throws Exception { open("/a.txt").read(); } // !
    @Test void copies() throws Exception { Files.copy(Path.of("a.txt"), Path.of("b.txt")); } // !
    @Test void expectsBadContent() { assertThrows(ParseException.class, () -> parse(new FileReader("a.txt"))); } // !
    @Test void onlyCatches() { try { new FileReader("a.txt"); } catch (IOException e) { fail(); } } // !
    @Test void checksItsNeighbour() throws Exception {
        assertTrue(new File(DATA, "b.txt").exists());
        new FileReader(new File(DATA, "a.txt")); // !
    }
    @Test void checksOnlyTheResult() { assertNotNull(Tables.parse(getClass().getResourceAsStream("a"))); } // !
    @Test void checksOnlyToClose() throws Exception {
        InputStream in = null;
        try {
            in = new FileInputStream("a.txt"); // !
        } finally {
            if (in != null) in.close();
        }
    }

    @Test void exists() throws Exception { File file = new File("a"); if (file.exists()) new FileReader(file); }
    @Test void byName() throws Exception { assumeTrue(Files.exists(Path.of("a"))); new FileReader("a"); }
    @Test void notExists() throws Exception { Path a = Path.of("a"); assertFalse(Files.notExists(a)); Files.size(a); }
    @Test void fluently() throws Exception { Path a = Path.of("a"); assertThat(a).isRegularFile(); Files.size(a); }
    @Test void notNull() { InputStream in = open("/a"); assertNotNull(in); }
    @Test void notNullWithVar() { var in = getClass().getResourceAsStream("/a"); assertThat(in).isNotNull(); }
    @Test void matcher() { InputStream in = open("/a"); assertThat(in, is(notNullValue())); }
    @Test void required() { Objects.requireNonNull(getClass().getResource("/a")); }
    @Test void listingRequired() { Objects.requireNonNull(new File("a").listFiles()); }
    @Test void checkedInHelper() { openChecked("/a"); }
    @Test void foundByHelper() throws Exception { new FileReader(resourceFile("a.txt")); }
    @Test void foundForField() throws Exception { new FileReader(found); }
    @Test void madeInFixture() throws Exception { new FileReader(made); }
    @Test void checkedInFixture() throws Exception { new FileReader(checked); }
    @Test void writesFirst() throws Exception { Path a = Path.of("a"); Files.writeString(a, "x"); Files.readString(a); }
    @Test void onlyWrites() throws Exception { new FileWriter("a"); Files.copy(System.in, Path.of("b")); }
    @Test void temporary(@TempDir Path folder) throws Exception { Files.readString(folder.resolve("a")); }
    @Test void meantToBeMissing() { assertNull(new Importer().load(new File("no-such-file.txt"))); }
    @Test void expectsRefusal() { assertThrows(IOException.class, () -> new FileReader("a.txt")); }
    @Test(expected = FileNotFoundException.class) void declaresRefusal() throws Exception { new FileReader("a.txt"); }
    @Test void catchesRefusal() { try { new FileReader("a.txt"); fail(); } catch (FileNotFoundException expected) {} }
    @Test void storedCallback() { Check<Path> isEmpty = path -> assertEquals(0, Files.size(path)); }
    @Test void ownBytes() { open("SampleTest.class"); }
    @Test void database() throws Exception { DriverManager.getConnection("jdbc:shop"); }

    InputStream open(String name) { return getClass().getResourceAsStream(name); }

    static File resourceFile(String name) {
        List<File> matches = search(name);
        if (matches.isEmpty()) throw new IllegalStateException(name);
        return matches.get(0);
    }

    InputStream openChecked(String name) {
        InputStream in = open(name);
        if (in == null) throw new IllegalStateException(name);
        return in;
    }
}
