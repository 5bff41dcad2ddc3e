import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.*;
class SampleTest {
    @Test void onlyCheck() {
        kiln.fire();
        assertTrue(true); // !warning
    }
    @Test void explained() {
        kiln.fire();
        assertTrue(true, "it got here"); // !info
    }
    @Test void markers() {
        try {
            kiln.fire();
            assertTrue(false); // !info
        } catch (KilnException e) {
            assertTrue(true); // !info
        }
    }
    @Test void basics(Cone six) {
        assertEquals(six, six); // !info
        assertNotEquals(six, new Cone(7));
    }
    @Test void slips(Cone cone, String name) {
        assertEquals(cone, cone); // !warning
        assertNotNull("no name", name); // !warning
    }
    @Test void holdsItself() {
        assertThat(calls).containsExactlyElementsOf(calls); // !warning
        assertThat(call).startsWith(call); // !warning
        assertLinesMatch(calls, calls); // !warning
    }
}
