// Generated from specs/ by `npm run generate`. Do not edit.
export interface paths {
    "/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["account"];
        put?: never;
        /** Any value switches an on/off header on, so one that is off is not sent. */
        post: operations["read"];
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
        Page: {
            url?: string | null;
            title?: string | null;
            content?: string | null;
            warning?: string | null;
            /** @description The site's own status */
            httpStatus?: number | null;
            text?: string | null;
            links?: components["schemas"]["Labelled"];
            images?: components["schemas"]["Labelled"];
        };
        /** @description URLs by label, or pairs of label and URL */
        Labelled: {
            [key: string]: string;
        } | (string[][] | null);
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    account: {
        parameters: {
            query?: never;
            header: {
                Accept: "text/plain";
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Usage notes, with the key's owner and balance */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
        };
    };
    read: {
        parameters: {
            query?: never;
            header?: {
                "X-Return-Format"?: "text";
                "X-Retain-Images"?: "none";
                "X-With-Links-Summary"?: "true";
                "X-With-Images-Summary"?: "true";
                "X-No-Gfm"?: "true";
                "X-Keep-Img-Data-Url"?: "true";
                "X-No-Cache"?: "true";
                "X-Timeout"?: number;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    url: string;
                };
            };
        };
        responses: {
            /** @description The page, or the site's error page */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Page"];
                    };
                };
            };
        };
    };
}
