import android.net.Uri;
import java.io.File;
import java.nio.file.Files;
import mockit.Expectations;
import org.mockito.MockedStatic;

class SampleTest {
    MockedStatic<Files> files;

    @Test void stubsStatic() { files.when(() -> Files.readString(path)).thenReturn(""); }
    @Test void verifiesStatic() { files.verify(() -> Files.delete(path)); }
    @Test void recordsCall() { new Expectations() {{ new File("a").exists(); result = true; }}; }
    @Test void address() { Uri.fromFile(new File("a.png")); }
    @Test void onlyStartsAlike() { quota.getSystemResourceUsage(READS); }
    @Test void noFile() { parser.parse((File) null); }
    @Test void otherLambda() { assertDoesNotThrow(() -> Files.readString(path)); } // !
}
