package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class CapturedPrintsTest {
    private final Tap tap = new Tap();

    @Test
    void readsWhatItPrints() {
        System.out.print("text");
        assertEquals("text", tap.close());
    }
}
