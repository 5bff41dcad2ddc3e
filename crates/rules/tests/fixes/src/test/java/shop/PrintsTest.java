package shop;

import static java.lang.System.err;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class PrintsTest {
    private final Cart cart = new Cart();
    private String name = "cart";

    @Test
    void plainValuesGo() {
        System.out.println();

        var count = 2;
        Integer boxed = null;
        err.print(name + count / 2 + boxed);
        System.out.printf("%s: %d%%%n", name, count); // stays
        cart.add(count); System.out.println(count > 1 ? "many" : "one");
        assertEquals(count, boxed == null ? cart.size() : 0);

        System.out.println("done");
    }

    @Test
    void whatMayThrowOrConvertIsUnsafe() {
        int counts[] = {1};
        System.out.println(counts[0]);
        System.out.println(1 / counts.length);
        System.out.printf("%5d", 1);
        System.out.println("now " + new int[0].length + name.length());
        System.out.println("now " + cart);
        while (name == null) {
            System.out.println("waiting");
            counts[0]++;
        }
        assertEquals(cart.size() == 0, cart.isEmpty());
    }

    @Test
    void sideEffectsAndCommentsStay() {
        int count = 0;
        System.out.println(cart.add(1));
        System.out.println(count++);
        System.out.println(/* why */ "text");
        try {
            cart.add(0);
            System.out.write(new byte[0]);
        } catch (IOException e) {
            System.err.println("closed");
        }
        assertEquals(cart.size(), count);
    }

    @Test
    void soleBodiesStay() {
        if (cart.size() > 0) System.out.println("full");
        cart.add(1);
        for (String word : List.of("a")) {
            System.out.println(word);
            System.out.println();
        }
        List.of("a").forEach(word -> System.out.println("word"));
        switch (cart.size()) {
            case 1 -> System.out.println("one");
            default -> cart.add(1);
        }
        assertThrows(RuntimeException.class, () -> cart.add(-1));
    }
}
