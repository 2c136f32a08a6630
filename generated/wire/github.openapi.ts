// Generated from specs/ by `npm run generate`. Do not edit.
export interface paths {
    "/repos/{owner}/{repo}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["repository"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/repos/{owner}/{repo}/git/trees/{tree_sha}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["tree"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/repos/{owner}/{repo}/contents/{path}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["contents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/search/code": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["searchCode"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rate_limit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["rateLimit"];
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
        Tree: {
            truncated?: boolean;
            tree: {
                path: string;
                type: string;
                sha: string;
            }[];
        };
        Content: {
            type: string;
            size?: number;
            encoding?: string | null;
            content?: string | null;
            target?: string | null;
            submodule_git_url?: string | null;
        };
        Matches: {
            incomplete_results?: boolean;
            items: {
                path: string;
                html_url?: string;
                text_matches?: {
                    property?: string;
                    fragment?: string;
                }[];
            }[];
        };
        Allowance: {
            limit?: number;
            used?: number;
            remaining?: number;
            /** @description Unix seconds */
            reset?: number;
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
    repository: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                owner: string;
                repo: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The repository */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        default_branch: string;
                    };
                };
            };
        };
    };
    tree: {
        parameters: {
            query?: {
                recursive?: "1";
            };
            header?: never;
            path: {
                owner: string;
                repo: string;
                tree_sha: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The entries, with paths from this tree */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tree"];
                };
            };
        };
    };
    contents: {
        parameters: {
            query?: {
                ref?: string;
            };
            header: {
                Accept: "application/vnd.github.object+json";
            };
            path: {
                owner: string;
                repo: string;
                path: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What is at the path; a list for a directory */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Content"] | unknown[];
                };
            };
        };
    };
    searchCode: {
        parameters: {
            query: {
                q: string;
                per_page?: number;
            };
            header: {
                Accept: "application/vnd.github.text-match+json";
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The matching files */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Matches"];
                };
            };
        };
    };
    rateLimit: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The allowances; asking is not counted */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        resources: {
                            core?: components["schemas"]["Allowance"];
                            code_search?: components["schemas"]["Allowance"];
                        };
                    };
                };
            };
        };
    };
}
