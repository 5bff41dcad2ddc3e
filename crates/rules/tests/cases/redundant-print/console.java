import static java.lang.System.err;
class SampleTest {
    @Test void console() {
        System.out.println(a); // !
        java.lang.System.err.printf("%s", a); // !
        System.out.write(bytes); // !
        err.format("%s", a); // !
        items.forEach(System.out::print); // !
        IO.println(a); // !
    }
    @Test void elsewhere(PrintStream out) {
        out.println(a);
        log.info(a);
        report.out.print(a);
        System.out.flush();
        dump(System.out);
    }
}
// WildcardTest.java
import static java.lang.IO.*;
import static java.lang.System.*;
class WildcardTest {
    @Test void console() {
        out.println(a); // !
        println(a); // !
    }
}
