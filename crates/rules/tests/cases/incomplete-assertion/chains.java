import static org.assertj.core.api.Assertions.*;
import static org.assertj.core.api.BDDAssertions.then;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.function.Consumer;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class SampleTest {
    @Test
    void unfinished() {
        assertThat(cart.isEmpty()); // !
        Assertions.assertThat(cart.isEmpty()); // !
        org.assertj.core.api.Assertions.assertThat(cart); // !
        com.google.common.truth.Truth.assertWithMessage("cart").that(cart); // !
        then(cart); // !
        assertThat(cart).as("cart"); // !
        assertThat(cart).withFailMessage("cart"); // !
        assertThat(cart).equals(other); // !
        assertThat(cart).isNotNull().equals(other); // !
        assertThat(cart).usingRecursiveComparison().ignoringFields("id"); // !
        assertThatExceptionOfType(IllegalStateException.class); // !
        assertThatCode(cart::clear); // !
    }

    @Test
    void inLambdas() {
        items.forEach(item -> assertThat(item.isPaid())); // !
        assertThat(items).allSatisfy(item -> assertThat(item.isPaid())); // !
        withCart(cart -> assertThat(cart.isEmpty())); // !
        Runnable later = () -> assertThat(cart.isEmpty()); // !
        items.stream().map(item -> assertThat(item)).forEach(item -> item.isNotNull());
        assertThrows(NullPointerException.class, () -> assertThat(cart.owner().name()));
    }

    @Test
    void finishedOrHandedOn() {
        assertThat(items).first();
        assertThat(items).singleElement();
        assertThat(failure).rootCause();
        assertThatThrownBy(cart::pay);
        var stored = assertThat(cart);
        stored.as("cart");
        describe(assertThat(cart));
        about(cart).isNotNull();
    }

    private Object about(Cart cart) {
        return assertThat(cart);
    }

    private void withCart(Consumer<Cart> use) {
        assertThat(cart.isOpen()); // !
        use.accept(cart);
    }
}
// OwnTest.java
import org.junit.Test;

public class OwnTest extends Unseen {
    @Test
    public void mayBeAnyHelper() {
        assertThat(cart.isEmpty());
        assertThat(cart.isEmpty()).as("empty"); // !
    }
}
