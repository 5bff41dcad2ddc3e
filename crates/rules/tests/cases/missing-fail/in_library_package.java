// src/test/java/org/springframework/test/web/BuilderTests.java
package org.springframework.test.web;

import static org.assertj.core.api.Assertions.assertThat;

class BuilderTests {
    @org.junit.jupiter.api.Test
    void isNoPartOfTheLibrary() {
        try { // !
            builder.build();
        } catch (IllegalStateException e) {
            assertThat(e).hasMessage("no path");
        }
    }
}
