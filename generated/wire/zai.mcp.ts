// Generated from specs/ by `npm run generate`. Do not edit.
export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        WebSearchPrimeInput: {
            search_query: string;
            search_domain_filter?: string;
            /** @enum {unknown} */
            search_recency_filter?: "oneDay" | "oneWeek" | "oneMonth" | "oneYear" | "noLimit";
            /** @enum {unknown} */
            content_size?: "medium" | "high";
            /** @enum {unknown} */
            location?: "cn" | "us";
        };
        WebSearchPrimeOutput: {
            link: string;
            title?: string | null;
            content?: string | null;
            media?: string | null;
            publish_date?: string | null;
        }[];
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
