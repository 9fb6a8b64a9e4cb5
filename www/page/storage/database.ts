import { connection } from "./connection.ts";

export const database = connection("hansu", (created) => {
  created.createObjectStore("games", { keyPath: "id" });
  created.createObjectStore("studies", { keyPath: "id" });
});
