import static org.assertj.core.api.Assertions.*;

class SampleTest {
    @Test void late() {
        assertThat(cart).isNotNull().extracting("owner", "Ann"); // !warning
        assertThat(cart).isEqualTo(other).usingRecursiveComparison(); // !warning
        assertThatThrownBy(cart::pay).isInstanceOf(Refusal.class).withFailMessage("empty"); // !warning
        assertThat(cart.total()).isZero().as("total"); // !info
    }

    @Test void inTime() {
        assertThat(cart).isNotNull().extracting("owner").isEqualTo("Ann");
        assertThat(cart.total()).as("total").isZero();
        assertThat(cart.owner()).isPresent().map(owner -> assertThat(owner).isEqualTo("Ann"));
    }
}
