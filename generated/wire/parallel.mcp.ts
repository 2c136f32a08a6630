// Generated from specs/ by `npm run generate`. Do not edit.
export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        WebSearchInput: {
            objective: string;
            search_queries: string[];
        };
        WebSearchOutput: {
            results: {
                url: string;
                title?: string | null;
                publish_date?: string | null;
                excerpts?: string[] | null;
            }[];
            warnings?: {
                message: string;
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
export type operations = Record<string, never>;
