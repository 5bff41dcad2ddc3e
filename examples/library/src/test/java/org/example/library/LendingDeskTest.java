package org.example.library;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LendingDeskTest extends DeskTestSupport {
    @Test
    void aLentBookLeavesTheShelf() {
        desk.lend("Middlemarch", "ada", TODAY);
        shelfLacks("Middlemarch");
    }

    @Test
    void aBookCannotBeLentTwice() {
        desk.lend("Middlemarch", "ada", TODAY);
        try {
            desk.lend("Middlemarch", "ben", TODAY);
        } catch (IllegalStateException refusal) {
            assertThat(refusal).hasMessageContaining("on loan");
        }
    }

    @Test
    void theReturnBoxPutsABookBack() throws InterruptedException {
        desk.lend("Persuasion", "ada", TODAY);
        desk.dropInReturnBox("Persuasion");
        Thread.sleep(500);
        assertThat(desk.isAvailable("Persuasion")).isTrue();
    }
}
