// The worker that turns DOT into SVG, with Graphviz.

import { instance } from "@viz-js/viz";
import { serve } from "./messages.ts";

const graphviz = instance();

serve(async (dot: string) => (await graphviz).renderString(dot, { format: "svg" }));
