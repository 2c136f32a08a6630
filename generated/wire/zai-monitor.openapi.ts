// Generated from specs/ by `npm run generate`. Do not edit.
export interface paths {
    "/api/monitor/usage/quota/limit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["limits"];
        put?: never;
        post?: never;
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
        Limit: {
            type: string;
            /** @description A code: 3 hour, 5 month, 6 week */
            unit?: number | null;
            /** @description The window's length, in units */
            number?: number | null;
            /** @description The cap */
            usage?: number | null;
            /** @description The amount used */
            currentValue?: number | null;
            remaining?: number | null;
            /** @description The share used */
            percentage?: number | null;
            /** @description Epoch milliseconds */
            nextResetTime?: number | null;
        };
        Limits: {
            data: {
                level?: string | null;
                limits: components["schemas"]["Limit"][];
            };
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
    limits: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The plan's windows */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Limits"];
                };
            };
        };
    };
}
