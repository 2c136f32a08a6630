// Parts that the `quota` and `doctor` reports share.
import Type from "typebox";
import { shape } from "./command.js";

export const reportedError = shape(
  { code: Type.String(), message: Type.String(), help: Type.Optional(Type.String()) },
  "ReportedError",
);
