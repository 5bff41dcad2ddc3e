#!/usr/bin/env bash
# Holds the library tables against the real jars: the names exist, and calls fail or cannot fail as the tables say.
set -euo pipefail

packages=(default-jdk-headless maven)
if ! dpkg -s "${packages[@]}" > /dev/null 2>&1; then
  apt-get update -qq
  apt-get install -y -qq --no-install-recommends "${packages[@]}"
fi

libraries=(
  junit:junit:4.13.2
  org.junit.jupiter:junit-jupiter:5.14.5
  org.junit.platform:junit-platform-suite-api:1.14.5
  org.junit-pioneer:junit-pioneer:2.3.0
  org.testng:testng:7.13.0
  org.hamcrest:hamcrest:3.0
  org.assertj:assertj-core:3.27.7
  com.google.truth:truth:1.4.5
  org.mockito:mockito-core:5.20.0
  org.easymock:easymock:5.6.0
  org.jmock:jmock:2.13.1
  org.jmockit:jmockit:1.49
  org.awaitility:awaitility:4.3.0
  io.projectreactor:reactor-test:3.8.0
  org.springframework:spring-test:7.0.1
  org.springframework:spring-webflux:7.0.1
  org.springframework:spring-webmvc:7.0.1
  jakarta.servlet:jakarta.servlet-api:6.1.0
  com.jayway.jsonpath:json-path:2.9.0
  com.tngtech.archunit:archunit-junit5-api:1.4.1
  nl.jqno.equalsverifier:equalsverifier:4.2
  com.google.guava:guava-testlib:33.5.0-jre
  com.approvaltests:approvaltests:24.22.0
  io.github.origin-energy:java-snapshot-testing-core:4.0.8
  io.vertx:vertx-junit5:4.5.14
  io.vertx:vertx-unit:4.5.14
  org.meanbean:meanbean:2.0.3
  com.openpojo:openpojo:0.9.1
  com.jparams:to-string-verifier:1.4.8
  io.rest-assured:rest-assured:5.5.6
)
jars=$(scripts/class-path.sh "${libraries[@]}")

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cargo run --quiet --example library_tables > "$work/tables.tsv"
javac -J-XX:TieredStopAtLevel=1 -Xlint:all,-path,-classfile -Werror -proc:none -cp "$jars" -d "$work" scripts/libraries/*.java
java -Xshare:off -Dslf4j.internal.verbosity=ERROR -XX:TieredStopAtLevel=1 -XX:+UseSerialGC \
  -cp "$work:$jars" CheckTables "$work/tables.tsv" > "$work/found.txt"
grep -v '^#\|^$' scripts/libraries/known.txt | LC_ALL=C sort | diff - "$work/found.txt"
