import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;

abstract class ScriptedBase {
    static final String ENTRY = "inspect";
}

class SampleTest extends ScriptedBase {
    @Test
    void pays() {
        assertEquals(1, headers().size());
    }

    @Test
    private java.util.List<String> headers() { // !info
        return cart.headers();
    }

    public void inspect() {
        cart.add(book);
        assertEquals(1, cart.size());
    }

    public void refunds() { // !warning
        cart.add(book);
        assertEquals(1, cart.size());
    }
}
