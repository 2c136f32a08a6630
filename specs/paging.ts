// The fields of an operation whose content can be read a slice at a time.
import Type from "typebox";
import { integer } from "./command.js";

export const pagingFields = {
  maxTokens: integer("Return about this many tokens at most; nextOffset says where the rest starts", { minimum: 1 }),
  offset: integer("Start at this character of the content, such as an earlier nextOffset"),
};

export const nextOffset = Type.Optional(Type.Integer({ description: "Present while more content remains" }));
