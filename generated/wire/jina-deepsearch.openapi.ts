// Generated from specs/ by `npm run generate`. Do not edit.
export interface paths {
    "/v1/chat/completions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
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
        Question: {
            /** @enum {unknown} */
            model: "jina-deepsearch-v1";
            messages: {
                /** @enum {unknown} */
                role: "user";
                content: string;
            }[];
            /**
             * @description Without it a long run ends in HTTP 524
             * @enum {unknown}
             */
            stream: true;
            reasoning_effort?: string;
            only_hostnames?: string[];
        };
        Chunk: {
            choices: {
                finish_reason?: string | null;
                delta?: {
                    type?: string | null;
                    content?: string | null;
                    url?: string | null;
                    annotations?: {
                        url_citation?: {
                            title?: string | null;
                            url?: string | null;
                        } | null;
                    }[] | null;
                } | null;
            }[];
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
                "application/json": components["schemas"]["Question"];
            };
        };
        responses: {
            /** @description Unnamed events: thoughts, then the whole report in one */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": components["schemas"]["Chunk"];
                };
            };
        };
    };
}
