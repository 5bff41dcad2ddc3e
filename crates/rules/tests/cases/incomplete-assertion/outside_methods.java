import static org.assertj.core.api.Assertions.assertThat;

class SampleTest {
    private final Listener listener = new Listener() {
        public void paid(Cart cart) {
            assertThat(cart.isEmpty()); // !error
        }
    };

    SampleTest() {
        till.onOpen(() -> { assertThat(till.isOpen()); }); // !error
    }

    @Test void starts() {
        start(Wiring.class);
    }

    static class Wiring {
        Stock stock() {
            return new Stock() {
                public void reserve(Item item) {
                    assertThat(item.isSold()).as("sold twice"); // !error
                }
            };
        }
    }
}
