import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.*;
import static org.mockito.Mockito.mock;

import java.util.*;
import org.junit.jupiter.api.Test;

class CartTest {
    @Test void ownClass() { Cart cart = new Cart(); assertTrue(cart instanceof Cart); } // !warning
    @Test void ownClassByLibrary() { assertInstanceOf(Cart.class, new Cart()); } // !warning
    @Test void ownClassInChain() { assertThat(new Cart()).isInstanceOf(Cart.class); } // !warning
    @Test void supertype() { assertInstanceOf(Basket.class, new Cart()); }
    @Test void stock() { Stock stock = mock(Stock.class); assertNotNull(stock); } // !warning
    @Test void joined() { assertNotNull("owner " + cart.owner()); } // !warning
    @Test void emptyPart(String owner) { assertTrue(owner.contains("")); } // !warning
    @Test void emptyPartInChain(String owner) { assertThat(owner).startsWith(""); } // !warning
    @Test void emptyElement(List<String> owners) { assertTrue(owners.contains("")); }
    @Test void eitherWay(boolean open) { assertTrue(open == true || open == false); } // !warning

    @Test void guarded(String owner) {
        if (owner != null) { assertNotNull(owner); } // !warning
    }

    @Test void guardedCondition(String owner) {
        if (!owner.isEmpty()) { assertFalse(owner.isEmpty()); } // !warning
    }

    @Test void oneOfTwoCases(String owner) {
        if (owner != null) { assertNotNull(owner); } else { fail(); }
    }

    @Test void forEachOfNothing() {
        List<String> seen = new ArrayList<>();
        cart.pay();
        seen.forEach(item -> assertEquals("fig", item)); // !error
    }
}
