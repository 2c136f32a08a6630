// Generated from specs/ by `npm run generate`. Do not edit.
export interface paths {
    "/research": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The same route as startResearch. It has a file of its own because a path holds one POST. */
        post: operations["research"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        Event: {
            error?: unknown;
            choices?: {
                delta?: {
                    content?: string | null;
                    sources?: ({
                        title?: string | null;
                        url?: string | null;
                    } | null)[] | null;
                } | null;
            }[] | null;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    research: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    input: string;
                    model: string;
                    /** @enum {unknown} */
                    output_length?: "short" | "standard" | "long";
                    /** @enum {unknown} */
                    citation_format?: "numbered" | "mla" | "apa" | "chicago";
                    /** @description A preference, not a filter */
                    include_domains?: string[];
                    /** @enum {unknown} */
                    stream: true;
                };
            };
        };
        responses: {
            /** @description Events named chat.completion.chunk, then done or error */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": components["schemas"]["Event"];
                };
            };
        };
    };
}
