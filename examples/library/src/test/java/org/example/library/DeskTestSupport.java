package org.example.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;

abstract class DeskTestSupport {
    static final LocalDate TODAY = LocalDate.of(2024, 3, 1);

    final LendingDesk desk = new LendingDesk();

    void shelfLacks(String title) {
        assertThat(desk.isAvailable(title)).as("%s is on the shelf", title).isFalse();
    }
}
