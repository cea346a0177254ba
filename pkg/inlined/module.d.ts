/** Makes `init()` take the module from the bundle, unless it is given an address. */
export declare function useInlinedModule(): void;
