// Generated from specs/ by `npm run generate`. Do not edit.
export interface paths {
    "/web_search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["webSearch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reader": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["reader"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/chat/completions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["chat"];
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
        SearchRequest: {
            search_engine: string;
            search_query: string;
            count?: number;
            search_domain_filter?: string;
            /** @enum {string} */
            search_recency_filter?: "oneDay" | "oneWeek" | "oneMonth" | "oneYear" | "noLimit";
        };
        SearchReply: {
            id?: string;
            search_result?: {
                link: string;
                title?: string | null;
                content?: string | null;
                media?: string | null;
                publish_date?: string | null;
            }[];
        };
        ReaderRequest: {
            url: string;
            timeout?: number;
            no_cache?: boolean;
            /** @enum {string} */
            return_format?: "markdown" | "text";
            retain_images?: boolean;
            no_gfm?: boolean;
            keep_img_data_url?: boolean;
            with_images_summary?: boolean;
            with_links_summary?: boolean;
        };
        ReaderReply: {
            reader_result: {
                content?: string | null;
                url?: string | null;
                title?: string | null;
                links?: unknown;
                images?: unknown;
                metadata?: unknown;
                external?: unknown;
            };
        };
        Address: {
            url: string;
        };
        Part: {
            /** @enum {string} */
            type: "text";
            text: string;
        } | {
            /** @enum {string} */
            type: "image_url";
            image_url: components["schemas"]["Address"];
        } | {
            /** @enum {string} */
            type: "video_url";
            video_url: components["schemas"]["Address"];
        };
        ChatRequest: {
            model: string;
            messages: {
                /** @enum {string} */
                role: "system" | "user";
                content: string | components["schemas"]["Part"][];
            }[];
            thinking?: {
                /** @enum {string} */
                type: "enabled";
            };
            stream?: boolean;
            temperature?: number;
            top_p?: number;
            max_tokens?: number;
        };
        ChatReply: {
            choices: {
                message: {
                    content?: string | null;
                };
                finish_reason?: string | null;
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
    webSearch: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SearchRequest"];
            };
        };
        responses: {
            /** @description The results */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SearchReply"];
                };
            };
        };
    };
    reader: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ReaderRequest"];
            };
        };
        responses: {
            /** @description The page */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReaderReply"];
                };
            };
        };
    };
    chat: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChatRequest"];
            };
        };
        responses: {
            /** @description The model's answer */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChatReply"];
                };
            };
        };
    };
}
