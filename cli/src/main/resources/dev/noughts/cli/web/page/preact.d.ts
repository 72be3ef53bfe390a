// The server answers for preact.js with the WebJar's module.
export * from "preact";
