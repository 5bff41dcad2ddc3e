package org.example.library;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;

public record Loan(String title, String member, LocalDate due) {
    private static final int CENTS_PER_DAY = 20;

    public boolean isOverdue(LocalDate today) {
        return today.isAfter(due);
    }

    public long fineInCents(LocalDate today) {
        return Math.max(0, ChronoUnit.DAYS.between(due, today)) * CENTS_PER_DAY;
    }
}
