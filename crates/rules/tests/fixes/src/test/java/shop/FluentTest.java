package shop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.fail;

import java.io.IOException;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;

class FluentTest {
	private final Cart cart = new Cart();

	@Test
	void followsTheFilesForm() {
		assertThatExceptionOfType(IOException.class).isThrownBy(() -> cart.save(""));
		try {
			cart.add(-1);
			fail("no exception");
		}
		catch (IllegalArgumentException ex) {
			assertThat(ex.getMessage()).isEqualTo("negative");
		}
	}

	@Test
	void aCheckedExceptionSuitsNoConsumer() throws IOException {
		try {
			cart.add(-1);
			fail("no exception");
		}
		catch (IllegalArgumentException ex) {
			assertThat(cart.save(ex.getMessage())).isSameAs(cart);
		}
	}

	@Test
	void isCompleted() {
		assertThat(cart.isEmpty());
		assertThat(cart.size() == 0).as("size");
		assertThat(cart.owner()).equals("guest");
		assertThat(cart.size());
	}

	@Test
	void isCollected() {
		SoftAssertions softly = new SoftAssertions();
		softly.assertThat(cart.size()).isZero();
		softly.assertThat(cart.owner()).isNotEmpty(); // anyone
		cart.add(1);
	}
}
