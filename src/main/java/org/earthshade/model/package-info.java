/// Loads ONNX files, checks them against their cards and runs them.
package org.earthshade.model;
