package dev.noughts.variants.teaching;

/**
 * Something that a move does, worded for both "can kill it" and "kills it".
 *
 * @param verb one whose third person adds an s
 * @param object the words after the verb, if any
 */
record Phrase(String verb, String object) {
  String infinitive() {
    return (verb + " " + object).strip();
  }

  String thirdPerson() {
    return (verb + "s " + object).strip();
  }
}
