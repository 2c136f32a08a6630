// Generated from specs/ by `npm run generate`. Do not edit.
export interface paths {
    "/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["search"];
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
        Hit: {
            url: string;
            title?: string | null;
            content?: string | null;
            warning?: string | null;
            /** @description The site's own status */
            httpStatus?: number | null;
            description?: string | null;
            date?: string | null;
            publishedTime?: string | null;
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
    search: {
        parameters: {
            query?: never;
            header?: {
                "X-Site"?: string;
                "X-Respond-With"?: "no-content";
                "X-No-Cache"?: "true";
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    q: string;
                    num: number;
                    /** @enum {unknown} */
                    gl?: "us" | "cn";
                };
            };
        };
        responses: {
            /** @description The results; a row's page may have failed */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Hit"][];
                    };
                };
            };
        };
    };
}
