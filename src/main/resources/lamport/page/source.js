// The protocol's source beside the diagram.
"use strict";
