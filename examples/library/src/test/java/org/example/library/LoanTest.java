package org.example.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.LocalDate;
import org.junit.jupiter.api.Test;

class LoanTest {
    private static final LocalDate DUE = LocalDate.of(2024, 3, 22);

    private final Loan loan = new Loan("Middlemarch", "ada", DUE);

    @Test
    void isOverdueTheDayAfterItIsDue() {
        assertThat(loan.isOverdue(DUE.plusDays(1)));
    }

    @Test
    void theFineGrowsByTheDay() {
        assertEquals(0, loan.fineInCents(DUE));
        assertEquals(loan.fineInCents(DUE.plusDays(3)), 60);
    }
}
