// The build binds these in place of the globals inside openapi-fetch, which needs no more of them than this.
export class Headers extends Map<string, string> {}
export class FormData {}
