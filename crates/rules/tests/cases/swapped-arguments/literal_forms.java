import static org.assertj.core.api.Assertions.*;
import static org.junit.jupiter.api.Assertions.*;
class SampleTest {
    @Test void forms() {
        assertArrayEquals(ribbon.colours(), new String[] {"red", "blue"}); // !
        assertIterableEquals(ribbon.lines(), List.of("red")); // !
        assertEquals(ribbon.name(), "red" + "blue"); // !
        assertThat(1.5).isCloseTo(ribbon.length(), within(0.01)); // !
        assertEquals(List.of("red"), List.of("red", "blue"));
        assertEquals(ribbon.lines(), List.of(colour));
    }
}
