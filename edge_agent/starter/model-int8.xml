<?xml version="1.0"?>
<net name="onnx_Frontend_IR" version="11">
	<layers>
		<layer id="0" name="pixels" type="Parameter" version="opset1">
			<data shape="1,384,640,3" element_type="u8" />
			<output>
				<port id="0" precision="U8" names="pixels">
					<dim>1</dim>
					<dim>384</dim>
					<dim>640</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="to_float" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
					<dim>640</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="floats">
					<dim>1</dim>
					<dim>384</dim>
					<dim>640</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="2" name="to_float/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="3" name="to_float/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="4" name="to_float/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="5" name="to_float/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="6" name="to_float/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>640</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>640</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="7" name="Constant_3" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="8" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="8" name="to_planes" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>640</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="planes">
					<dim>1</dim>
					<dim>3</dim>
					<dim>384</dim>
					<dim>640</dim>
				</port>
			</output>
		</layer>
		<layer id="9" name="Constant_24262" type="Const" version="opset1">
			<data element_type="i8" shape="16, 3, 3, 3" offset="40" size="432" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="10" name="Convert_24263" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="11" name="Constant_24264" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="472" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="12" name="/layers.0/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="13" name="/layers.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>384</dim>
					<dim>640</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>192</dim>
					<dim>320</dim>
				</port>
			</output>
		</layer>
		<layer id="14" name="layers.0.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="536" size="64" />
			<output>
				<port id="0" precision="FP32" names="layers.0.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="15" name="Constant_10" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="16" name="ShapeOf_16" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="17" name="ShapeOf_8" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>192</dim>
					<dim>320</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="18" name="ShapeOf_9" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="19" name="Constant_11" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="20" name="Subtract_12" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="21" name="Broadcast_13" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="Concat_17" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="23" name="Reshape_18" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="/layers.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>192</dim>
					<dim>320</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>192</dim>
					<dim>320</dim>
				</port>
			</output>
		</layer>
		<layer id="25" name="/layers.0/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>192</dim>
					<dim>320</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.0/act/Relu_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>192</dim>
					<dim>320</dim>
				</port>
			</output>
		</layer>
		<layer id="26" name="/layers.0/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="27" name="/layers.0/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="28" name="/layers.0/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="29" name="/layers.0/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="30" name="/layers.0/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>192</dim>
					<dim>320</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>192</dim>
					<dim>320</dim>
				</port>
			</output>
		</layer>
		<layer id="31" name="Constant_24266" type="Const" version="opset1">
			<data element_type="i8" shape="32, 16, 3, 3" offset="620" size="4608" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="32" name="Convert_24267" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="33" name="Constant_24268" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="5228" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="34" name="/layers.1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="35" name="/layers.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>192</dim>
					<dim>320</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="36" name="layers.1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="5356" size="128" />
			<output>
				<port id="0" precision="FP32" names="layers.1.conv.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="37" name="Constant_26" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="38" name="ShapeOf_32" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="39" name="ShapeOf_24" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="40" name="ShapeOf_25" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="41" name="Constant_27" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="42" name="Subtract_28" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="43" name="Broadcast_29" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="44" name="Concat_33" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="45" name="Reshape_34" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="46" name="/layers.1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="47" name="/layers.1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.1/act/Relu_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="48" name="/layers.1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="49" name="/layers.1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5484" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="50" name="/layers.1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="51" name="/layers.1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5484" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="52" name="/layers.1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="53" name="Constant_24270" type="Const" version="opset1">
			<data element_type="i8" shape="16, 32, 1, 1" offset="5488" size="512" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="54" name="Convert_24271" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="55" name="Constant_24272" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="6000" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="56" name="/layers.2/cv1/conv/Conv/from0/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="57" name="/layers.2/cv1/conv/Conv/from0/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="58" name="/layers.2/cv1/conv/Conv/from0/bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="6064" size="64" />
			<output>
				<port id="0" precision="FP32" names="/layers.2/cv1/conv/Conv/from0/bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="59" name="Constant_42" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="60" name="ShapeOf_48" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="61" name="ShapeOf_40" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="62" name="ShapeOf_41" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="63" name="Constant_43" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="64" name="Subtract_44" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="65" name="Broadcast_45" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="66" name="Concat_49" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="67" name="Reshape_50" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="68" name="/layers.2/cv1/conv/Conv/from0" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.2/cv1/conv/Conv_output_0/from0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="69" name="/layers.2/cv1/act/Relu/from0" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.2/Slice_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="70" name="/layers.2/cv1/act/Relu/from0/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="71" name="/layers.2/cv1/act/Relu/from0/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="6128" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="72" name="/layers.2/cv1/act/Relu/from0/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="73" name="/layers.2/cv1/act/Relu/from0/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="6128" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="74" name="/layers.2/cv1/act/Relu/from0/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="75" name="Constant_24274" type="Const" version="opset1">
			<data element_type="i8" shape="16, 32, 1, 1" offset="6132" size="512" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="76" name="Convert_24275" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="77" name="Constant_24276" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="6644" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="78" name="/layers.2/cv1/conv/Conv/from16/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="79" name="/layers.2/cv1/conv/Conv/from16/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="80" name="/layers.2/cv1/conv/Conv/from16/bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="6708" size="64" />
			<output>
				<port id="0" precision="FP32" names="/layers.2/cv1/conv/Conv/from16/bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="81" name="Constant_58" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="82" name="ShapeOf_64" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="83" name="ShapeOf_56" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="84" name="ShapeOf_57" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="85" name="Constant_59" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="86" name="Subtract_60" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="87" name="Broadcast_61" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="88" name="Concat_65" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="89" name="Reshape_66" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="90" name="/layers.2/cv1/conv/Conv/from16" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.2/cv1/conv/Conv_output_0/from16">
					<dim>1</dim>
					<dim>16</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="91" name="/layers.2/cv1/act/Relu/from16" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.2/Slice_1_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="92" name="/layers.2/cv1/act/Relu/from16/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="93" name="/layers.2/cv1/act/Relu/from16/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="6128" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="94" name="/layers.2/cv1/act/Relu/from16/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="95" name="/layers.2/cv1/act/Relu/from16/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="6128" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="96" name="/layers.2/cv1/act/Relu/from16/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="97" name="Constant_24278" type="Const" version="opset1">
			<data element_type="i8" shape="8, 16, 3, 3" offset="6772" size="1152" />
			<output>
				<port id="0" precision="I8">
					<dim>8</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="98" name="Convert_24279" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>8</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="99" name="Constant_24280" type="Const" version="opset1">
			<data element_type="f32" shape="8, 1, 1, 1" offset="7924" size="32" />
			<output>
				<port id="0" precision="FP32">
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="100" name="/layers.2/m.0/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>8</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="101" name="/layers.2/m.0/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="102" name="layers.2.m.0.cv1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="7956" size="32" />
			<output>
				<port id="0" precision="FP32" names="layers.2.m.0.cv1.conv.bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="103" name="Constant_74" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="104" name="ShapeOf_80" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="105" name="ShapeOf_72" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="106" name="ShapeOf_73" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="107" name="Constant_75" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="108" name="Subtract_76" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="Broadcast_77" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="110" name="Concat_81" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="Reshape_82" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="/layers.2/m.0/cv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.2/m.0/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>8</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="113" name="/layers.2/m.0/cv1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.2/m.0/cv1/act/Relu_output_0">
					<dim>1</dim>
					<dim>8</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="114" name="/layers.2/m.0/cv1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="115" name="/layers.2/m.0/cv1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7988" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="116" name="/layers.2/m.0/cv1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="117" name="/layers.2/m.0/cv1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7988" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="118" name="/layers.2/m.0/cv1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="119" name="Constant_24282" type="Const" version="opset1">
			<data element_type="i8" shape="16, 8, 3, 3" offset="7992" size="1152" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="120" name="Convert_24283" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="121" name="Constant_24284" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="9144" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="122" name="/layers.2/m.0/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="123" name="/layers.2/m.0/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="124" name="layers.2.m.0.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="9208" size="64" />
			<output>
				<port id="0" precision="FP32" names="layers.2.m.0.cv2.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="125" name="Constant_90" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="126" name="ShapeOf_96" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="127" name="ShapeOf_88" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="128" name="ShapeOf_89" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="129" name="Constant_91" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="130" name="Subtract_92" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="131" name="Broadcast_93" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="132" name="Concat_97" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="133" name="Reshape_98" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="134" name="/layers.2/m.0/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.2/m.0/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="135" name="/layers.2/m.0/cv2/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.2/m.0/cv2/act/Relu_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="136" name="/layers.2/m.0/cv2/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="137" name="/layers.2/m.0/cv2/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="9272" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="138" name="/layers.2/m.0/cv2/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="139" name="/layers.2/m.0/cv2/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="9272" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="140" name="/layers.2/m.0/cv2/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="141" name="/layers.2/m.0/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.2/m.0/Add_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="142" name="/layers.2/m.0/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="143" name="/layers.2/m.0/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="6128" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="144" name="/layers.2/m.0/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="145" name="/layers.2/m.0/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="6128" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="146" name="/layers.2/m.0/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="147" name="/layers.2/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/layers.2/Concat_output_0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="148" name="Constant_24286" type="Const" version="opset1">
			<data element_type="i8" shape="48, 48, 1, 1" offset="9276" size="2304" />
			<output>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="149" name="Convert_24287" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="150" name="Constant_24288" type="Const" version="opset1">
			<data element_type="f32" shape="48, 1, 1, 1" offset="11580" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="151" name="/layers.2/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="152" name="/layers.2/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="153" name="layers.2.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="11772" size="192" />
			<output>
				<port id="0" precision="FP32" names="layers.2.cv2.conv.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="154" name="Constant_108" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="155" name="ShapeOf_114" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="156" name="ShapeOf_106" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="157" name="ShapeOf_107" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="158" name="Constant_109" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="159" name="Subtract_110" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="160" name="Broadcast_111" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="161" name="Concat_115" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="162" name="Reshape_116" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="163" name="/layers.2/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.2/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="164" name="/layers.2/cv2/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.2/cv2/act/Relu_output_0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="165" name="/layers.2/cv2/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="166" name="/layers.2/cv2/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11964" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="167" name="/layers.2/cv2/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="168" name="/layers.2/cv2/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11964" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="169" name="/layers.2/cv2/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="170" name="Constant_24290" type="Const" version="opset1">
			<data element_type="i8" shape="64, 48, 3, 3" offset="11968" size="27648" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="171" name="Convert_24291" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="172" name="Constant_24292" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="39616" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="173" name="/layers.3/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="174" name="/layers.3/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="175" name="layers.3.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="39872" size="256" />
			<output>
				<port id="0" precision="FP32" names="layers.3.conv.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="176" name="Constant_124" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="177" name="ShapeOf_130" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="178" name="ShapeOf_122" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="179" name="ShapeOf_123" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="180" name="Constant_125" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="Subtract_126" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="182" name="Broadcast_127" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="183" name="Concat_131" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="184" name="Reshape_132" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="/layers.3/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.3/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="186" name="/layers.3/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.3/act/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="187" name="/layers.3/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="188" name="/layers.3/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="40128" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="189" name="/layers.3/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="190" name="/layers.3/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="40128" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="191" name="/layers.3/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="192" name="Constant_24294" type="Const" version="opset1">
			<data element_type="i8" shape="32, 64, 1, 1" offset="40132" size="2048" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="193" name="Convert_24295" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="194" name="Constant_24296" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="42180" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="/layers.4/cv1/conv/Conv/from0/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="196" name="/layers.4/cv1/conv/Conv/from0/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="/layers.4/cv1/conv/Conv/from0/bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="42308" size="128" />
			<output>
				<port id="0" precision="FP32" names="/layers.4/cv1/conv/Conv/from0/bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="198" name="Constant_140" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="199" name="ShapeOf_146" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="200" name="ShapeOf_138" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="201" name="ShapeOf_139" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="202" name="Constant_141" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="203" name="Subtract_142" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="204" name="Broadcast_143" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="205" name="Concat_147" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="206" name="Reshape_148" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="/layers.4/cv1/conv/Conv/from0" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.4/cv1/conv/Conv_output_0/from0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="208" name="/layers.4/cv1/act/Relu/from0" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.4/Slice_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="209" name="/layers.4/cv1/act/Relu/from0/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="210" name="/layers.4/cv1/act/Relu/from0/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="42436" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="211" name="/layers.4/cv1/act/Relu/from0/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="212" name="/layers.4/cv1/act/Relu/from0/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="42436" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="213" name="/layers.4/cv1/act/Relu/from0/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="214" name="Constant_24298" type="Const" version="opset1">
			<data element_type="i8" shape="32, 64, 1, 1" offset="42440" size="2048" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="215" name="Convert_24299" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="216" name="Constant_24300" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="44488" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="/layers.4/cv1/conv/Conv/from32/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="218" name="/layers.4/cv1/conv/Conv/from32/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="219" name="/layers.4/cv1/conv/Conv/from32/bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="44616" size="128" />
			<output>
				<port id="0" precision="FP32" names="/layers.4/cv1/conv/Conv/from32/bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="220" name="Constant_156" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="221" name="ShapeOf_162" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="222" name="ShapeOf_154" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="223" name="ShapeOf_155" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="224" name="Constant_157" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="225" name="Subtract_158" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="226" name="Broadcast_159" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="227" name="Concat_163" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="228" name="Reshape_164" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="229" name="/layers.4/cv1/conv/Conv/from32" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.4/cv1/conv/Conv_output_0/from32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="230" name="/layers.4/cv1/act/Relu/from32" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.4/Slice_1_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="231" name="/layers.4/cv1/act/Relu/from32/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="232" name="/layers.4/cv1/act/Relu/from32/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="42436" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="233" name="/layers.4/cv1/act/Relu/from32/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="234" name="/layers.4/cv1/act/Relu/from32/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="42436" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="235" name="/layers.4/cv1/act/Relu/from32/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="236" name="Constant_24302" type="Const" version="opset1">
			<data element_type="i8" shape="16, 32, 3, 3" offset="44744" size="4608" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="237" name="Convert_24303" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="238" name="Constant_24304" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="49352" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="239" name="/layers.4/m.0/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="240" name="/layers.4/m.0/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="241" name="layers.4.m.0.cv1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="49416" size="64" />
			<output>
				<port id="0" precision="FP32" names="layers.4.m.0.cv1.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="242" name="Constant_172" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="243" name="ShapeOf_178" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="244" name="ShapeOf_170" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="245" name="ShapeOf_171" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="246" name="Constant_173" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="247" name="Subtract_174" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="248" name="Broadcast_175" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="249" name="Concat_179" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="250" name="Reshape_180" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="251" name="/layers.4/m.0/cv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.4/m.0/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="252" name="/layers.4/m.0/cv1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.4/m.0/cv1/act/Relu_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="253" name="/layers.4/m.0/cv1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="254" name="/layers.4/m.0/cv1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="49480" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="255" name="/layers.4/m.0/cv1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="256" name="/layers.4/m.0/cv1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="49480" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="257" name="/layers.4/m.0/cv1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="258" name="Constant_24306" type="Const" version="opset1">
			<data element_type="i8" shape="32, 16, 3, 3" offset="49484" size="4608" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="259" name="Convert_24307" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="260" name="Constant_24308" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="54092" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="261" name="/layers.4/m.0/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="262" name="/layers.4/m.0/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="263" name="layers.4.m.0.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="54220" size="128" />
			<output>
				<port id="0" precision="FP32" names="layers.4.m.0.cv2.conv.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="264" name="Constant_188" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="265" name="ShapeOf_194" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="266" name="ShapeOf_186" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="267" name="ShapeOf_187" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="268" name="Constant_189" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="269" name="Subtract_190" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="270" name="Broadcast_191" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="271" name="Concat_195" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="272" name="Reshape_196" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="273" name="/layers.4/m.0/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.4/m.0/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="274" name="/layers.4/m.0/cv2/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.4/m.0/cv2/act/Relu_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="275" name="/layers.4/m.0/cv2/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="276" name="/layers.4/m.0/cv2/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="54348" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="277" name="/layers.4/m.0/cv2/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="278" name="/layers.4/m.0/cv2/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="54348" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="279" name="/layers.4/m.0/cv2/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="280" name="/layers.4/m.0/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.4/m.0/Add_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="281" name="/layers.4/m.0/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="282" name="/layers.4/m.0/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="42436" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="283" name="/layers.4/m.0/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="284" name="/layers.4/m.0/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="42436" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="285" name="/layers.4/m.0/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="286" name="/layers.4/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/layers.4/Concat_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="287" name="Constant_24310" type="Const" version="opset1">
			<data element_type="i8" shape="128, 96, 1, 1" offset="54352" size="12288" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="288" name="Convert_24311" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="289" name="Constant_24312" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="66640" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="290" name="/layers.4/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="291" name="/layers.4/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="292" name="layers.4.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="128" offset="67152" size="512" />
			<output>
				<port id="0" precision="FP32" names="layers.4.cv2.conv.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="293" name="Constant_206" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="294" name="ShapeOf_212" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="295" name="ShapeOf_204" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="296" name="ShapeOf_205" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="297" name="Constant_207" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="298" name="Subtract_208" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="299" name="Broadcast_209" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="300" name="Concat_213" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="301" name="Reshape_214" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="302" name="/layers.4/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.4/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="303" name="/layers.4/cv2/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.4/cv2/act/Relu_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="304" name="/layers.4/cv2/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="305" name="/layers.4/cv2/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="67664" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="306" name="/layers.4/cv2/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="307" name="/layers.4/cv2/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="67664" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="308" name="/layers.4/cv2/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="309" name="Constant_24314" type="Const" version="opset1">
			<data element_type="i8" shape="32, 128, 1, 1" offset="67668" size="4096" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="310" name="Convert_24315" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="311" name="Constant_24316" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="71764" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="312" name="/layers.16/cv1/conv/Conv/from0/fine/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="313" name="/layers.16/cv1/conv/Conv/from0/fine/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="314" name="/layers.16/cv1/conv/Conv/from0/fine/bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="71892" size="128" />
			<output>
				<port id="0" precision="FP32" names="/layers.16/cv1/conv/Conv/from0/fine/bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="315" name="Constant_790" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="316" name="ShapeOf_796" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="317" name="ShapeOf_788" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="318" name="ShapeOf_789" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="319" name="Constant_791" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="320" name="Subtract_792" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="321" name="Broadcast_793" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="322" name="Concat_797" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="323" name="Reshape_798" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="324" name="/layers.16/cv1/conv/Conv/from0/fine" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.16/cv1/conv/Conv_output_0/from0/fine">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="325" name="Constant_24318" type="Const" version="opset1">
			<data element_type="i8" shape="48, 128, 3, 3" offset="72020" size="55296" />
			<output>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="326" name="Convert_24319" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="327" name="Constant_24320" type="Const" version="opset1">
			<data element_type="f32" shape="48, 1, 1, 1" offset="127316" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="328" name="/layers.5/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="329" name="/layers.5/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="330" name="layers.5.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="127508" size="192" />
			<output>
				<port id="0" precision="FP32" names="layers.5.conv.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="331" name="Constant_222" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="332" name="ShapeOf_228" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="333" name="ShapeOf_220" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="334" name="ShapeOf_221" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="335" name="Constant_223" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="336" name="Subtract_224" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="337" name="Broadcast_225" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="338" name="Concat_229" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="339" name="Reshape_230" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="340" name="/layers.5/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.5/conv/Conv_output_0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="341" name="/layers.5/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.5/act/Relu_output_0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="342" name="/layers.5/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="343" name="/layers.5/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="127700" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="344" name="/layers.5/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="345" name="/layers.5/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="127700" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="346" name="/layers.5/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="347" name="Constant_24322" type="Const" version="opset1">
			<data element_type="i8" shape="64, 48, 1, 1" offset="127704" size="3072" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="348" name="Convert_24323" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="349" name="Constant_24324" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="130776" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="350" name="/layers.6/cv1/conv/Conv/from0/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="351" name="/layers.6/cv1/conv/Conv/from0/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="352" name="/layers.6/cv1/conv/Conv/from0/bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="131032" size="256" />
			<output>
				<port id="0" precision="FP32" names="/layers.6/cv1/conv/Conv/from0/bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="353" name="Constant_238" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="354" name="ShapeOf_244" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="355" name="ShapeOf_236" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="356" name="ShapeOf_237" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="357" name="Constant_239" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="358" name="Subtract_240" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="359" name="Broadcast_241" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="360" name="Concat_245" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="361" name="Reshape_246" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="362" name="/layers.6/cv1/conv/Conv/from0" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.6/cv1/conv/Conv_output_0/from0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="363" name="/layers.6/cv1/act/Relu/from0" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.6/Slice_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="364" name="/layers.6/cv1/act/Relu/from0/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="365" name="/layers.6/cv1/act/Relu/from0/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="131288" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="366" name="/layers.6/cv1/act/Relu/from0/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="367" name="/layers.6/cv1/act/Relu/from0/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="131288" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="368" name="/layers.6/cv1/act/Relu/from0/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="369" name="Constant_24326" type="Const" version="opset1">
			<data element_type="i8" shape="64, 48, 1, 1" offset="131292" size="3072" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="370" name="Convert_24327" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="371" name="Constant_24328" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="134364" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="372" name="/layers.6/cv1/conv/Conv/from64/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="373" name="/layers.6/cv1/conv/Conv/from64/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="374" name="/layers.6/cv1/conv/Conv/from64/bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="134620" size="256" />
			<output>
				<port id="0" precision="FP32" names="/layers.6/cv1/conv/Conv/from64/bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="375" name="Constant_254" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="376" name="ShapeOf_260" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="377" name="ShapeOf_252" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="378" name="ShapeOf_253" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="379" name="Constant_255" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="380" name="Subtract_256" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="381" name="Broadcast_257" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="382" name="Concat_261" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="383" name="Reshape_262" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="384" name="/layers.6/cv1/conv/Conv/from64" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.6/cv1/conv/Conv_output_0/from64">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="385" name="/layers.6/cv1/act/Relu/from64" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.6/Slice_1_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="386" name="/layers.6/cv1/act/Relu/from64/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="387" name="/layers.6/cv1/act/Relu/from64/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="131288" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="388" name="/layers.6/cv1/act/Relu/from64/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="389" name="/layers.6/cv1/act/Relu/from64/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="131288" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="390" name="/layers.6/cv1/act/Relu/from64/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="391" name="Constant_24330" type="Const" version="opset1">
			<data element_type="i8" shape="32, 64, 1, 1" offset="134876" size="2048" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="392" name="Convert_24331" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="393" name="Constant_24332" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="136924" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="394" name="/layers.6/m.0/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="395" name="/layers.6/m.0/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="396" name="layers.6.m.0.cv1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="137052" size="128" />
			<output>
				<port id="0" precision="FP32" names="layers.6.m.0.cv1.conv.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="397" name="Constant_270" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="398" name="ShapeOf_276" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="399" name="ShapeOf_268" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="400" name="ShapeOf_269" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="401" name="Constant_271" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="402" name="Subtract_272" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="403" name="Broadcast_273" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="404" name="Concat_277" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="405" name="Reshape_278" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="406" name="/layers.6/m.0/cv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.6/m.0/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="407" name="/layers.6/m.0/cv1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.6/m.0/cv1/act/Relu_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="408" name="/layers.6/m.0/cv1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="409" name="/layers.6/m.0/cv1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="137180" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="410" name="/layers.6/m.0/cv1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="411" name="/layers.6/m.0/cv1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="137180" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="412" name="/layers.6/m.0/cv1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="413" name="Constant_24334" type="Const" version="opset1">
			<data element_type="i8" shape="32, 32, 3, 3" offset="137184" size="9216" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="414" name="Convert_24335" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="415" name="Constant_24336" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="146400" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="416" name="/layers.6/m.0/m/m.0/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="417" name="/layers.6/m.0/m/m.0/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="418" name="layers.6.m.0.m.0.cv1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="146528" size="128" />
			<output>
				<port id="0" precision="FP32" names="layers.6.m.0.m.0.cv1.conv.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="419" name="Constant_302" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="420" name="ShapeOf_308" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="421" name="ShapeOf_300" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="422" name="ShapeOf_301" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="423" name="Constant_303" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="424" name="Subtract_304" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="425" name="Broadcast_305" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="426" name="Concat_309" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="427" name="Reshape_310" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="428" name="/layers.6/m.0/m/m.0/cv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.6/m.0/m/m.0/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="429" name="/layers.6/m.0/m/m.0/cv1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.6/m.0/m/m.0/cv1/act/Relu_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="430" name="/layers.6/m.0/m/m.0/cv1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="431" name="/layers.6/m.0/m/m.0/cv1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="146656" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="432" name="/layers.6/m.0/m/m.0/cv1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="433" name="/layers.6/m.0/m/m.0/cv1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="146656" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="434" name="/layers.6/m.0/m/m.0/cv1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="435" name="Constant_24338" type="Const" version="opset1">
			<data element_type="i8" shape="32, 32, 3, 3" offset="146660" size="9216" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="436" name="Convert_24339" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="437" name="Constant_24340" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="155876" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="438" name="/layers.6/m.0/m/m.0/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="439" name="/layers.6/m.0/m/m.0/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="440" name="layers.6.m.0.m.0.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="156004" size="128" />
			<output>
				<port id="0" precision="FP32" names="layers.6.m.0.m.0.cv2.conv.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="441" name="Constant_318" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="442" name="ShapeOf_324" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="443" name="ShapeOf_316" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="444" name="ShapeOf_317" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="445" name="Constant_319" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="446" name="Subtract_320" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="447" name="Broadcast_321" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="448" name="Concat_325" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="449" name="Reshape_326" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="450" name="/layers.6/m.0/m/m.0/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.6/m.0/m/m.0/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="451" name="/layers.6/m.0/m/m.0/cv2/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.6/m.0/m/m.0/cv2/act/Relu_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="452" name="/layers.6/m.0/m/m.0/cv2/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="453" name="/layers.6/m.0/m/m.0/cv2/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="156132" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="454" name="/layers.6/m.0/m/m.0/cv2/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="455" name="/layers.6/m.0/m/m.0/cv2/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="156132" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="456" name="/layers.6/m.0/m/m.0/cv2/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="457" name="/layers.6/m.0/m/m.0/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.6/m.0/m/m.0/Add_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="458" name="/layers.6/m.0/m/m.0/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="459" name="/layers.6/m.0/m/m.0/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="156136" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="460" name="/layers.6/m.0/m/m.0/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="461" name="/layers.6/m.0/m/m.0/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="156136" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="462" name="/layers.6/m.0/m/m.0/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="463" name="Constant_24342" type="Const" version="opset1">
			<data element_type="i8" shape="32, 32, 3, 3" offset="156140" size="9216" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="464" name="Convert_24343" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="465" name="Constant_24344" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="165356" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="466" name="/layers.6/m.0/m/m.1/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="467" name="/layers.6/m.0/m/m.1/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="468" name="layers.6.m.0.m.1.cv1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="165484" size="128" />
			<output>
				<port id="0" precision="FP32" names="layers.6.m.0.m.1.cv1.conv.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="469" name="Constant_335" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="470" name="ShapeOf_341" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="471" name="ShapeOf_333" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="472" name="ShapeOf_334" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="473" name="Constant_336" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="474" name="Subtract_337" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="475" name="Broadcast_338" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="476" name="Concat_342" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="477" name="Reshape_343" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="478" name="/layers.6/m.0/m/m.1/cv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.6/m.0/m/m.1/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="479" name="/layers.6/m.0/m/m.1/cv1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.6/m.0/m/m.1/cv1/act/Relu_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="480" name="/layers.6/m.0/m/m.1/cv1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="481" name="/layers.6/m.0/m/m.1/cv1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="165612" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="482" name="/layers.6/m.0/m/m.1/cv1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="483" name="/layers.6/m.0/m/m.1/cv1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="165612" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="484" name="/layers.6/m.0/m/m.1/cv1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="485" name="Constant_24346" type="Const" version="opset1">
			<data element_type="i8" shape="32, 32, 3, 3" offset="165616" size="9216" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="486" name="Convert_24347" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="487" name="Constant_24348" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="174832" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="488" name="/layers.6/m.0/m/m.1/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="489" name="/layers.6/m.0/m/m.1/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="490" name="layers.6.m.0.m.1.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="174960" size="128" />
			<output>
				<port id="0" precision="FP32" names="layers.6.m.0.m.1.cv2.conv.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="491" name="Constant_351" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="492" name="ShapeOf_357" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="493" name="ShapeOf_349" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="494" name="ShapeOf_350" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="495" name="Constant_352" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="496" name="Subtract_353" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="497" name="Broadcast_354" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="498" name="Concat_358" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="499" name="Reshape_359" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="500" name="/layers.6/m.0/m/m.1/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.6/m.0/m/m.1/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="501" name="/layers.6/m.0/m/m.1/cv2/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.6/m.0/m/m.1/cv2/act/Relu_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="502" name="/layers.6/m.0/m/m.1/cv2/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="503" name="/layers.6/m.0/m/m.1/cv2/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="175088" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="504" name="/layers.6/m.0/m/m.1/cv2/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="505" name="/layers.6/m.0/m/m.1/cv2/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="175088" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="506" name="/layers.6/m.0/m/m.1/cv2/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="507" name="/layers.6/m.0/m/m.1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.6/m.0/m/m.1/Add_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="508" name="/layers.6/m.0/m/m.1/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="509" name="/layers.6/m.0/m/m.1/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="175092" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="510" name="/layers.6/m.0/m/m.1/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="511" name="/layers.6/m.0/m/m.1/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="175092" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="512" name="/layers.6/m.0/m/m.1/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="513" name="Constant_24350" type="Const" version="opset1">
			<data element_type="i8" shape="24, 64, 1, 1" offset="175096" size="1536" />
			<output>
				<port id="0" precision="I8">
					<dim>24</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="514" name="Convert_24351" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>24</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>24</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="515" name="Constant_24352" type="Const" version="opset1">
			<data element_type="f32" shape="24, 1, 1, 1" offset="176632" size="96" />
			<output>
				<port id="0" precision="FP32">
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="516" name="/layers.6/m.0/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>24</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>24</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="517" name="/layers.6/m.0/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>24</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="518" name="layers.6.m.0.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="24" offset="176728" size="96" />
			<output>
				<port id="0" precision="FP32" names="layers.6.m.0.cv2.conv.bias">
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="519" name="Constant_285" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="520" name="ShapeOf_291" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="521" name="ShapeOf_283" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="522" name="ShapeOf_284" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="523" name="Constant_286" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="524" name="Subtract_287" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="525" name="Broadcast_288" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="526" name="Concat_292" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="527" name="Reshape_293" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>24</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="528" name="/layers.6/m.0/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.6/m.0/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>24</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="529" name="/layers.6/m.0/cv2/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.6/m.0/cv2/act/Relu_output_0">
					<dim>1</dim>
					<dim>24</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="530" name="/layers.6/m.0/cv2/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="531" name="/layers.6/m.0/cv2/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="175092" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="532" name="/layers.6/m.0/cv2/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="533" name="/layers.6/m.0/cv2/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="175092" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="534" name="/layers.6/m.0/cv2/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="535" name="/layers.6/m.0/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.6/m.0/Concat_output_0">
					<dim>1</dim>
					<dim>56</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="536" name="Constant_24354" type="Const" version="opset1">
			<data element_type="i8" shape="64, 56, 1, 1" offset="176824" size="3584" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="537" name="Convert_24355" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="538" name="Constant_24356" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="180408" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="539" name="/layers.6/m.0/cv3/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="540" name="/layers.6/m.0/cv3/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="541" name="layers.6.m.0.cv3.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="180664" size="256" />
			<output>
				<port id="0" precision="FP32" names="layers.6.m.0.cv3.conv.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="542" name="Constant_369" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="543" name="ShapeOf_375" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="544" name="ShapeOf_367" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="545" name="ShapeOf_368" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="546" name="Constant_370" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="547" name="Subtract_371" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="548" name="Broadcast_372" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="549" name="Concat_376" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="550" name="Reshape_377" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="551" name="/layers.6/m.0/cv3/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.6/m.0/cv3/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="552" name="/layers.6/m.0/cv3/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.6/m.0/cv3/act/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="553" name="/layers.6/m.0/cv3/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="554" name="/layers.6/m.0/cv3/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="131288" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="555" name="/layers.6/m.0/cv3/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="556" name="/layers.6/m.0/cv3/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="131288" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="557" name="/layers.6/m.0/cv3/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="558" name="/layers.6/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/layers.6/Concat_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="559" name="Constant_24358" type="Const" version="opset1">
			<data element_type="i8" shape="88, 192, 1, 1" offset="180920" size="16896" />
			<output>
				<port id="0" precision="I8">
					<dim>88</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="560" name="Convert_24359" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>88</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>88</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="561" name="Constant_24360" type="Const" version="opset1">
			<data element_type="f32" shape="88, 1, 1, 1" offset="197816" size="352" />
			<output>
				<port id="0" precision="FP32">
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="562" name="/layers.6/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>88</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>88</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="563" name="/layers.6/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>88</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>88</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="564" name="layers.6.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="88" offset="198168" size="352" />
			<output>
				<port id="0" precision="FP32" names="layers.6.cv2.conv.bias">
					<dim>88</dim>
				</port>
			</output>
		</layer>
		<layer id="565" name="Constant_386" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="566" name="ShapeOf_392" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>88</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="567" name="ShapeOf_384" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>88</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="568" name="ShapeOf_385" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="569" name="Constant_387" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="570" name="Subtract_388" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="571" name="Broadcast_389" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="572" name="Concat_393" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="573" name="Reshape_394" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>88</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="574" name="/layers.6/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>88</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.6/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>88</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="575" name="/layers.6/cv2/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>88</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.6/cv2/act/Relu_output_0">
					<dim>1</dim>
					<dim>88</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="576" name="/layers.6/cv2/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="577" name="/layers.6/cv2/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="198520" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="578" name="/layers.6/cv2/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="579" name="/layers.6/cv2/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="198520" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="580" name="/layers.6/cv2/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>88</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>88</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="581" name="Constant_24362" type="Const" version="opset1">
			<data element_type="i8" shape="64, 88, 1, 1" offset="198524" size="5632" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="582" name="Convert_24363" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="583" name="Constant_24364" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="204156" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="584" name="/layers.13/cv1/conv/Conv/from0/fine/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="585" name="/layers.13/cv1/conv/Conv/from0/fine/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>88</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="586" name="/layers.13/cv1/conv/Conv/from0/fine/bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="204412" size="256" />
			<output>
				<port id="0" precision="FP32" names="/layers.13/cv1/conv/Conv/from0/fine/bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="587" name="Constant_672" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="588" name="ShapeOf_678" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="589" name="ShapeOf_670" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="590" name="ShapeOf_671" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="591" name="Constant_673" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="592" name="Subtract_674" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="593" name="Broadcast_675" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="594" name="Concat_679" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="595" name="Reshape_680" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="596" name="/layers.13/cv1/conv/Conv/from0/fine" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.13/cv1/conv/Conv_output_0/from0/fine">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="597" name="Constant_24366" type="Const" version="opset1">
			<data element_type="i8" shape="64, 88, 3, 3" offset="204668" size="50688" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>88</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="598" name="Convert_24367" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>88</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>88</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="599" name="Constant_24368" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="255356" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="600" name="/layers.7/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>88</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>88</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="601" name="/layers.7/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>88</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>88</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="602" name="layers.7.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="255612" size="256" />
			<output>
				<port id="0" precision="FP32" names="layers.7.conv.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="603" name="Constant_402" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="604" name="ShapeOf_408" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="605" name="ShapeOf_400" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="606" name="ShapeOf_401" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="607" name="Constant_403" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="608" name="Subtract_404" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="609" name="Broadcast_405" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="610" name="Concat_409" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="611" name="Reshape_410" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="612" name="/layers.7/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.7/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="613" name="/layers.7/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.7/act/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="614" name="/layers.7/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="615" name="/layers.7/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="255868" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="616" name="/layers.7/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="617" name="/layers.7/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="255868" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="618" name="/layers.7/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="619" name="Constant_24370" type="Const" version="opset1">
			<data element_type="i8" shape="64, 64, 1, 1" offset="255872" size="4096" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="620" name="Convert_24371" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="621" name="Constant_24372" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="259968" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="622" name="/layers.8/cv1/conv/Conv/from0/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="623" name="/layers.8/cv1/conv/Conv/from0/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="624" name="/layers.8/cv1/conv/Conv/from0/bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="260224" size="256" />
			<output>
				<port id="0" precision="FP32" names="/layers.8/cv1/conv/Conv/from0/bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="625" name="Constant_418" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="626" name="ShapeOf_424" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="627" name="ShapeOf_416" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="628" name="ShapeOf_417" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="629" name="Constant_419" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="630" name="Subtract_420" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="631" name="Broadcast_421" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="632" name="Concat_425" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="633" name="Reshape_426" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="634" name="/layers.8/cv1/conv/Conv/from0" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.8/cv1/conv/Conv_output_0/from0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="635" name="/layers.8/cv1/act/Relu/from0" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.8/Slice_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="636" name="/layers.8/cv1/act/Relu/from0/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="637" name="/layers.8/cv1/act/Relu/from0/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="260480" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="638" name="/layers.8/cv1/act/Relu/from0/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="639" name="/layers.8/cv1/act/Relu/from0/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="260480" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="640" name="/layers.8/cv1/act/Relu/from0/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="641" name="Constant_24374" type="Const" version="opset1">
			<data element_type="i8" shape="64, 64, 1, 1" offset="260484" size="4096" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="642" name="Convert_24375" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="643" name="Constant_24376" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="264580" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="644" name="/layers.8/cv1/conv/Conv/from64/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="645" name="/layers.8/cv1/conv/Conv/from64/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="646" name="/layers.8/cv1/conv/Conv/from64/bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="264836" size="256" />
			<output>
				<port id="0" precision="FP32" names="/layers.8/cv1/conv/Conv/from64/bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="647" name="Constant_434" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="648" name="ShapeOf_440" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="649" name="ShapeOf_432" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="650" name="ShapeOf_433" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="651" name="Constant_435" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="652" name="Subtract_436" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="653" name="Broadcast_437" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="654" name="Concat_441" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="655" name="Reshape_442" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="656" name="/layers.8/cv1/conv/Conv/from64" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.8/cv1/conv/Conv_output_0/from64">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="657" name="/layers.8/cv1/act/Relu/from64" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.8/Slice_1_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="658" name="/layers.8/cv1/act/Relu/from64/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="659" name="/layers.8/cv1/act/Relu/from64/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="260480" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="660" name="/layers.8/cv1/act/Relu/from64/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="661" name="/layers.8/cv1/act/Relu/from64/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="260480" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="662" name="/layers.8/cv1/act/Relu/from64/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="663" name="Constant_24378" type="Const" version="opset1">
			<data element_type="i8" shape="16, 64, 1, 1" offset="265092" size="1024" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="664" name="Convert_24379" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="665" name="Constant_24380" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="266116" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="666" name="/layers.8/m.0/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="667" name="/layers.8/m.0/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="668" name="layers.8.m.0.cv1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="266180" size="64" />
			<output>
				<port id="0" precision="FP32" names="layers.8.m.0.cv1.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="669" name="Constant_450" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="670" name="ShapeOf_456" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="671" name="ShapeOf_448" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="672" name="ShapeOf_449" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="673" name="Constant_451" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="674" name="Subtract_452" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="675" name="Broadcast_453" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="676" name="Concat_457" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="677" name="Reshape_458" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="678" name="/layers.8/m.0/cv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.8/m.0/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="679" name="/layers.8/m.0/cv1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.8/m.0/cv1/act/Relu_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="680" name="/layers.8/m.0/cv1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="681" name="/layers.8/m.0/cv1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="266244" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="682" name="/layers.8/m.0/cv1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="683" name="/layers.8/m.0/cv1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="266244" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="684" name="/layers.8/m.0/cv1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="685" name="Constant_24382" type="Const" version="opset1">
			<data element_type="i8" shape="32, 16, 3, 3" offset="266248" size="4608" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="686" name="Convert_24383" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="687" name="Constant_24384" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="270856" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="688" name="/layers.8/m.0/m/m.0/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="689" name="/layers.8/m.0/m/m.0/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="690" name="layers.8.m.0.m.0.cv1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="270984" size="128" />
			<output>
				<port id="0" precision="FP32" names="layers.8.m.0.m.0.cv1.conv.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="691" name="Constant_482" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="692" name="ShapeOf_488" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="693" name="ShapeOf_480" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="694" name="ShapeOf_481" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="695" name="Constant_483" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="696" name="Subtract_484" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="697" name="Broadcast_485" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="698" name="Concat_489" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="699" name="Reshape_490" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="700" name="/layers.8/m.0/m/m.0/cv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.8/m.0/m/m.0/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="701" name="/layers.8/m.0/m/m.0/cv1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.8/m.0/m/m.0/cv1/act/Relu_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="702" name="/layers.8/m.0/m/m.0/cv1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="703" name="/layers.8/m.0/m/m.0/cv1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="271112" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="704" name="/layers.8/m.0/m/m.0/cv1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="705" name="/layers.8/m.0/m/m.0/cv1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="271112" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="706" name="/layers.8/m.0/m/m.0/cv1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="707" name="Constant_24386" type="Const" version="opset1">
			<data element_type="i8" shape="16, 32, 3, 3" offset="271116" size="4608" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="708" name="Convert_24387" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="709" name="Constant_24388" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="275724" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="710" name="/layers.8/m.0/m/m.0/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="711" name="/layers.8/m.0/m/m.0/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="712" name="layers.8.m.0.m.0.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="275788" size="64" />
			<output>
				<port id="0" precision="FP32" names="layers.8.m.0.m.0.cv2.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="713" name="Constant_498" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="714" name="ShapeOf_504" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="715" name="ShapeOf_496" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="716" name="ShapeOf_497" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="717" name="Constant_499" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="718" name="Subtract_500" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="719" name="Broadcast_501" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="720" name="Concat_505" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="721" name="Reshape_506" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="722" name="/layers.8/m.0/m/m.0/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.8/m.0/m/m.0/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="723" name="/layers.8/m.0/m/m.0/cv2/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.8/m.0/m/m.0/cv2/act/Relu_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="724" name="/layers.8/m.0/m/m.0/cv2/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="725" name="/layers.8/m.0/m/m.0/cv2/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="275852" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="726" name="/layers.8/m.0/m/m.0/cv2/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="727" name="/layers.8/m.0/m/m.0/cv2/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="275852" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="728" name="/layers.8/m.0/m/m.0/cv2/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="729" name="/layers.8/m.0/m/m.0/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.8/m.0/m/m.0/Add_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="730" name="/layers.8/m.0/m/m.0/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="731" name="/layers.8/m.0/m/m.0/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="275856" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="732" name="/layers.8/m.0/m/m.0/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="733" name="/layers.8/m.0/m/m.0/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="275856" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="734" name="/layers.8/m.0/m/m.0/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="735" name="Constant_24390" type="Const" version="opset1">
			<data element_type="i8" shape="24, 16, 3, 3" offset="275860" size="3456" />
			<output>
				<port id="0" precision="I8">
					<dim>24</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="736" name="Convert_24391" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>24</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>24</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="737" name="Constant_24392" type="Const" version="opset1">
			<data element_type="f32" shape="24, 1, 1, 1" offset="279316" size="96" />
			<output>
				<port id="0" precision="FP32">
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="738" name="/layers.8/m.0/m/m.1/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>24</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>24</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="739" name="/layers.8/m.0/m/m.1/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>24</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="740" name="layers.8.m.0.m.1.cv1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="24" offset="279412" size="96" />
			<output>
				<port id="0" precision="FP32" names="layers.8.m.0.m.1.cv1.conv.bias">
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="741" name="Constant_515" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="742" name="ShapeOf_521" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="743" name="ShapeOf_513" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="744" name="ShapeOf_514" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="745" name="Constant_516" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="746" name="Subtract_517" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="747" name="Broadcast_518" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="748" name="Concat_522" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="749" name="Reshape_523" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>24</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="750" name="/layers.8/m.0/m/m.1/cv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.8/m.0/m/m.1/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>24</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="751" name="/layers.8/m.0/m/m.1/cv1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.8/m.0/m/m.1/cv1/act/Relu_output_0">
					<dim>1</dim>
					<dim>24</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="752" name="/layers.8/m.0/m/m.1/cv1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="753" name="/layers.8/m.0/m/m.1/cv1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="279508" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="754" name="/layers.8/m.0/m/m.1/cv1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="755" name="/layers.8/m.0/m/m.1/cv1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="279508" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="756" name="/layers.8/m.0/m/m.1/cv1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="757" name="Constant_24394" type="Const" version="opset1">
			<data element_type="i8" shape="16, 24, 3, 3" offset="279512" size="3456" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>24</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="758" name="Convert_24395" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>24</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>24</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="759" name="Constant_24396" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="282968" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="760" name="/layers.8/m.0/m/m.1/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>24</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>24</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="761" name="/layers.8/m.0/m/m.1/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>24</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="762" name="layers.8.m.0.m.1.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="283032" size="64" />
			<output>
				<port id="0" precision="FP32" names="layers.8.m.0.m.1.cv2.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="763" name="Constant_531" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="764" name="ShapeOf_537" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="765" name="ShapeOf_529" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="766" name="ShapeOf_530" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="767" name="Constant_532" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="768" name="Subtract_533" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="769" name="Broadcast_534" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="770" name="Concat_538" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="771" name="Reshape_539" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="772" name="/layers.8/m.0/m/m.1/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.8/m.0/m/m.1/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="773" name="/layers.8/m.0/m/m.1/cv2/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.8/m.0/m/m.1/cv2/act/Relu_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="774" name="/layers.8/m.0/m/m.1/cv2/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="775" name="/layers.8/m.0/m/m.1/cv2/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="283096" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="776" name="/layers.8/m.0/m/m.1/cv2/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="777" name="/layers.8/m.0/m/m.1/cv2/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="283096" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="778" name="/layers.8/m.0/m/m.1/cv2/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="779" name="/layers.8/m.0/m/m.1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.8/m.0/m/m.1/Add_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="780" name="/layers.8/m.0/m/m.1/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="781" name="/layers.8/m.0/m/m.1/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="283100" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="782" name="/layers.8/m.0/m/m.1/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="783" name="/layers.8/m.0/m/m.1/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="283100" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="784" name="/layers.8/m.0/m/m.1/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="785" name="Constant_24398" type="Const" version="opset1">
			<data element_type="i8" shape="16, 64, 1, 1" offset="283104" size="1024" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="786" name="Convert_24399" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="787" name="Constant_24400" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="284128" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="788" name="/layers.8/m.0/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="789" name="/layers.8/m.0/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="790" name="layers.8.m.0.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="284192" size="64" />
			<output>
				<port id="0" precision="FP32" names="layers.8.m.0.cv2.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="791" name="Constant_465" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="792" name="ShapeOf_471" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="793" name="ShapeOf_463" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="794" name="ShapeOf_464" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="795" name="Constant_466" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="796" name="Subtract_467" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="797" name="Broadcast_468" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="798" name="Concat_472" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="799" name="Reshape_473" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="800" name="/layers.8/m.0/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.8/m.0/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="801" name="/layers.8/m.0/cv2/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.8/m.0/cv2/act/Relu_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="802" name="/layers.8/m.0/cv2/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="803" name="/layers.8/m.0/cv2/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="283100" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="804" name="/layers.8/m.0/cv2/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="805" name="/layers.8/m.0/cv2/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="283100" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="806" name="/layers.8/m.0/cv2/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="807" name="/layers.8/m.0/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.8/m.0/Concat_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="808" name="Constant_24402" type="Const" version="opset1">
			<data element_type="i8" shape="64, 32, 1, 1" offset="284256" size="2048" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="809" name="Convert_24403" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="810" name="Constant_24404" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="286304" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="811" name="/layers.8/m.0/cv3/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="812" name="/layers.8/m.0/cv3/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="813" name="layers.8.m.0.cv3.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="286560" size="256" />
			<output>
				<port id="0" precision="FP32" names="layers.8.m.0.cv3.conv.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="814" name="Constant_549" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="815" name="ShapeOf_555" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="816" name="ShapeOf_547" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="817" name="ShapeOf_548" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="818" name="Constant_550" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="819" name="Subtract_551" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="820" name="Broadcast_552" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="821" name="Concat_556" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="822" name="Reshape_557" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="823" name="/layers.8/m.0/cv3/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.8/m.0/cv3/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="824" name="/layers.8/m.0/cv3/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.8/m.0/cv3/act/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="825" name="/layers.8/m.0/cv3/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="826" name="/layers.8/m.0/cv3/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="260480" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="827" name="/layers.8/m.0/cv3/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="828" name="/layers.8/m.0/cv3/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="260480" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="829" name="/layers.8/m.0/cv3/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="830" name="/layers.8/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/layers.8/Concat_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="831" name="Constant_24406" type="Const" version="opset1">
			<data element_type="i8" shape="128, 192, 1, 1" offset="286816" size="24576" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="832" name="Convert_24407" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="833" name="Constant_24408" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="311392" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="834" name="/layers.8/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="835" name="/layers.8/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="836" name="layers.8.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="128" offset="311904" size="512" />
			<output>
				<port id="0" precision="FP32" names="layers.8.cv2.conv.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="837" name="Constant_566" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="838" name="ShapeOf_572" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="839" name="ShapeOf_564" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="840" name="ShapeOf_565" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="841" name="Constant_567" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="842" name="Subtract_568" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="843" name="Broadcast_569" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="844" name="Concat_573" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="845" name="Reshape_574" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="846" name="/layers.8/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.8/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="847" name="/layers.8/cv2/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.8/cv2/act/Relu_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="848" name="/layers.8/cv2/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="849" name="/layers.8/cv2/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="312416" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="850" name="/layers.8/cv2/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="851" name="/layers.8/cv2/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="312416" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="852" name="/layers.8/cv2/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="853" name="Constant_24410" type="Const" version="opset1">
			<data element_type="i8" shape="64, 128, 1, 1" offset="312420" size="8192" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="854" name="Convert_24411" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="855" name="Constant_24412" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="320612" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="856" name="/layers.9/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="857" name="/layers.9/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="858" name="layers.9.cv1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="320868" size="256" />
			<output>
				<port id="0" precision="FP32" names="layers.9.cv1.conv.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="859" name="Constant_582" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="860" name="ShapeOf_588" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="861" name="ShapeOf_580" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="862" name="ShapeOf_581" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="863" name="Constant_583" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="864" name="Subtract_584" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="865" name="Broadcast_585" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="866" name="Concat_589" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="867" name="Reshape_590" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="868" name="/layers.9/cv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.9/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="869" name="/layers.9/cv1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.9/cv1/act/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="870" name="/layers.9/cv1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="871" name="/layers.9/cv1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="321124" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="872" name="/layers.9/cv1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="873" name="/layers.9/cv1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="321124" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="874" name="/layers.9/cv1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="875" name="/layers.9/m/MaxPool" type="MaxPool" version="opset8">
			<data strides="1, 1" dilations="1, 1" pads_begin="2, 2" pads_end="2, 2" kernel="5, 5" rounding_type="floor" auto_pad="explicit" index_element_type="i64" axis="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.9/m/MaxPool_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="876" name="/layers.9/m_1/MaxPool" type="MaxPool" version="opset8">
			<data strides="1, 1" dilations="1, 1" pads_begin="2, 2" pads_end="2, 2" kernel="5, 5" rounding_type="floor" auto_pad="explicit" index_element_type="i64" axis="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.9/m_1/MaxPool_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="877" name="/layers.9/m_2/MaxPool" type="MaxPool" version="opset8">
			<data strides="1, 1" dilations="1, 1" pads_begin="2, 2" pads_end="2, 2" kernel="5, 5" rounding_type="floor" auto_pad="explicit" index_element_type="i64" axis="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.9/m_2/MaxPool_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="878" name="/layers.9/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="/layers.9/Concat_output_0">
					<dim>1</dim>
					<dim>256</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="879" name="Constant_24414" type="Const" version="opset1">
			<data element_type="i8" shape="112, 256, 1, 1" offset="321128" size="28672" />
			<output>
				<port id="0" precision="I8">
					<dim>112</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="880" name="Convert_24415" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>112</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>112</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="881" name="Constant_24416" type="Const" version="opset1">
			<data element_type="f32" shape="112, 1, 1, 1" offset="349800" size="448" />
			<output>
				<port id="0" precision="FP32">
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="882" name="/layers.9/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>112</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>112</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="883" name="/layers.9/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>112</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="884" name="layers.9.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="112" offset="350248" size="448" />
			<output>
				<port id="0" precision="FP32" names="layers.9.cv2.conv.bias">
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="885" name="Constant_602" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="886" name="ShapeOf_608" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>112</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="887" name="ShapeOf_600" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="888" name="ShapeOf_601" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="889" name="Constant_603" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="890" name="Subtract_604" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="891" name="Broadcast_605" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="892" name="Concat_609" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="893" name="Reshape_610" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>112</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="894" name="/layers.9/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.9/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>112</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="895" name="/layers.9/cv2/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.9/cv2/act/Relu_output_0">
					<dim>1</dim>
					<dim>112</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="896" name="/layers.9/cv2/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="897" name="/layers.9/cv2/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="350696" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="898" name="/layers.9/cv2/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="899" name="/layers.9/cv2/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="350696" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="900" name="/layers.9/cv2/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="901" name="Constant_24418" type="Const" version="opset1">
			<data element_type="i8" shape="224, 112, 1, 1" offset="350700" size="25088" />
			<output>
				<port id="0" precision="I8">
					<dim>224</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="902" name="Convert_24419" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>224</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>224</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="903" name="Constant_24420" type="Const" version="opset1">
			<data element_type="f32" shape="224, 1, 1, 1" offset="375788" size="896" />
			<output>
				<port id="0" precision="FP32">
					<dim>224</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="904" name="/layers.10/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>224</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>224</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>224</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="905" name="/layers.10/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>224</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>224</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="906" name="layers.10.cv1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="224" offset="376684" size="896" />
			<output>
				<port id="0" precision="FP32" names="layers.10.cv1.conv.bias">
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="907" name="Constant_618" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="908" name="ShapeOf_624" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>224</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="909" name="ShapeOf_616" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>224</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="910" name="ShapeOf_617" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="911" name="Constant_619" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="912" name="Subtract_620" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="913" name="Broadcast_621" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="914" name="Concat_625" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="915" name="Reshape_626" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>224</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>224</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="916" name="/layers.10/cv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>224</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>224</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.10/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>224</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="917" name="/layers.10/cv1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>224</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.10/cv1/act/Relu_output_0">
					<dim>1</dim>
					<dim>224</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="918" name="/layers.10/cv1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="919" name="/layers.10/cv1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="377580" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="920" name="/layers.10/cv1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="921" name="/layers.10/cv1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="377580" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="922" name="/layers.10/cv1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>224</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>224</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="923" name="Constant_630" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="600" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="924" name="onnx::Split_306" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="377584" size="16" />
			<output>
				<port id="0" precision="I64" names="onnx::Split_306">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="925" name="/layers.10/Split" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>224</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/layers.10/Split_output_0">
					<dim>1</dim>
					<dim>112</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="4" precision="FP32" names="/layers.10/Split_output_1">
					<dim>1</dim>
					<dim>112</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="926" name="/layers.10/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.10/Concat_output_0">
					<dim>1</dim>
					<dim>224</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="927" name="Constant_24422" type="Const" version="opset1">
			<data element_type="i8" shape="88, 224, 1, 1" offset="377600" size="19712" />
			<output>
				<port id="0" precision="I8">
					<dim>88</dim>
					<dim>224</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="928" name="Convert_24423" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>88</dim>
					<dim>224</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>88</dim>
					<dim>224</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="929" name="Constant_24424" type="Const" version="opset1">
			<data element_type="f32" shape="88, 1, 1, 1" offset="397312" size="352" />
			<output>
				<port id="0" precision="FP32">
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="930" name="/layers.10/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>88</dim>
					<dim>224</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>88</dim>
					<dim>224</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="931" name="/layers.10/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>224</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>88</dim>
					<dim>224</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="932" name="layers.10.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="88" offset="397664" size="352" />
			<output>
				<port id="0" precision="FP32" names="layers.10.cv2.conv.bias">
					<dim>88</dim>
				</port>
			</output>
		</layer>
		<layer id="933" name="Constant_638" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="934" name="ShapeOf_644" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>88</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="935" name="ShapeOf_636" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="936" name="ShapeOf_637" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="937" name="Constant_639" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="938" name="Subtract_640" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="939" name="Broadcast_641" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="940" name="Concat_645" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="941" name="Reshape_646" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>88</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="942" name="/layers.10/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.10/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="943" name="/layers.10/cv2/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.10/cv2/act/Relu_output_0">
					<dim>1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="944" name="/layers.10/cv2/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="945" name="/layers.10/cv2/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="398016" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="946" name="/layers.10/cv2/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="947" name="/layers.10/cv2/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="398016" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="948" name="/layers.10/cv2/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="949" name="Constant_24426" type="Const" version="opset1">
			<data element_type="i8" shape="64, 88, 1, 1" offset="398020" size="5632" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="950" name="Convert_24427" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="951" name="Constant_24428" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="403652" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="952" name="/layers.13/cv1/conv/Conv/from0/coarse/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="953" name="/layers.13/cv1/conv/Conv/from0/coarse/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="954" name="/layers.13/cv1/conv/Conv/from0/coarse/bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="403908" size="256" />
			<output>
				<port id="0" precision="FP32" names="/layers.13/cv1/conv/Conv/from0/coarse/bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="955" name="Constant_654" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="956" name="ShapeOf_660" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="957" name="ShapeOf_652" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="958" name="ShapeOf_653" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="959" name="Constant_655" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="960" name="Subtract_656" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="961" name="Broadcast_657" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="962" name="Concat_661" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="963" name="Reshape_662" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="964" name="/layers.13/cv1/conv/Conv/from0/coarse" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.13/cv1/conv/Conv_output_0/from0/coarse">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="965" name="/layers.11/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="404164" size="16" />
			<output>
				<port id="0" precision="FP32" names="/layers.11/Constant_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="966" name="/layers.13/cv1/conv/Conv/from0/partial_sum/Resize" type="Interpolate" version="opset11">
			<data mode="nearest" shape_calculation_mode="scales" coordinate_transformation_mode="asymmetric" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.13/cv1/conv/Conv/from0/partial_sum">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="967" name="/layers.13/cv1/conv/Conv/from0/partial_sum/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.13/cv1/conv/Conv_output_0/from0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="968" name="/layers.13/cv1/act/Relu/from0" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.13/Slice_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="969" name="/layers.13/cv1/act/Relu/from0/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="970" name="/layers.13/cv1/act/Relu/from0/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="404180" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="971" name="/layers.13/cv1/act/Relu/from0/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="972" name="/layers.13/cv1/act/Relu/from0/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="404180" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="973" name="/layers.13/cv1/act/Relu/from0/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="974" name="Constant_24430" type="Const" version="opset1">
			<data element_type="i8" shape="64, 88, 1, 1" offset="404184" size="5632" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="975" name="Convert_24431" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="976" name="Constant_24432" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="409816" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="977" name="/layers.13/cv1/conv/Conv/from64/fine/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="978" name="/layers.13/cv1/conv/Conv/from64/fine/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>88</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="979" name="/layers.13/cv1/conv/Conv/from64/fine/bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="410072" size="256" />
			<output>
				<port id="0" precision="FP32" names="/layers.13/cv1/conv/Conv/from64/fine/bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="980" name="Constant_706" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="981" name="ShapeOf_712" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="982" name="ShapeOf_704" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="983" name="ShapeOf_705" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="984" name="Constant_707" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="985" name="Subtract_708" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="986" name="Broadcast_709" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="987" name="Concat_713" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="988" name="Reshape_714" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="989" name="/layers.13/cv1/conv/Conv/from64/fine" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.13/cv1/conv/Conv_output_0/from64/fine">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="990" name="Constant_24434" type="Const" version="opset1">
			<data element_type="i8" shape="64, 88, 1, 1" offset="410328" size="5632" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="991" name="Convert_24435" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="992" name="Constant_24436" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="415960" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="993" name="/layers.13/cv1/conv/Conv/from64/coarse/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="994" name="/layers.13/cv1/conv/Conv/from64/coarse/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>88</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="995" name="/layers.13/cv1/conv/Conv/from64/coarse/bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="403908" size="256" />
			<output>
				<port id="0" precision="FP32" names="/layers.13/cv1/conv/Conv/from64/coarse/bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="996" name="Constant_689" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="997" name="ShapeOf_695" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="998" name="ShapeOf_687" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="999" name="ShapeOf_688" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1000" name="Constant_690" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1001" name="Subtract_691" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1002" name="Broadcast_692" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1003" name="Concat_696" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1004" name="Reshape_697" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1005" name="/layers.13/cv1/conv/Conv/from64/coarse" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.13/cv1/conv/Conv_output_0/from64/coarse">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1006" name="/layers.13/cv1/conv/Conv/from64/partial_sum/Resize" type="Interpolate" version="opset11">
			<data mode="nearest" shape_calculation_mode="scales" coordinate_transformation_mode="asymmetric" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.13/cv1/conv/Conv/from64/partial_sum">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1007" name="/layers.13/cv1/conv/Conv/from64/partial_sum/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.13/cv1/conv/Conv_output_0/from64">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1008" name="/layers.13/cv1/act/Relu/from64" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.13/Slice_1_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1009" name="/layers.13/cv1/act/Relu/from64/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1010" name="/layers.13/cv1/act/Relu/from64/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="404180" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1011" name="/layers.13/cv1/act/Relu/from64/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1012" name="/layers.13/cv1/act/Relu/from64/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="404180" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1013" name="/layers.13/cv1/act/Relu/from64/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1014" name="Constant_24438" type="Const" version="opset1">
			<data element_type="i8" shape="16, 64, 3, 3" offset="416216" size="9216" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1015" name="Convert_24439" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1016" name="Constant_24440" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="425432" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1017" name="/layers.13/m.0/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1018" name="/layers.13/m.0/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1019" name="layers.13.m.0.cv1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="425496" size="64" />
			<output>
				<port id="0" precision="FP32" names="layers.13.m.0.cv1.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1020" name="Constant_723" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1021" name="ShapeOf_729" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1022" name="ShapeOf_721" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1023" name="ShapeOf_722" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1024" name="Constant_724" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1025" name="Subtract_725" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1026" name="Broadcast_726" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1027" name="Concat_730" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1028" name="Reshape_731" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1029" name="/layers.13/m.0/cv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.13/m.0/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1030" name="/layers.13/m.0/cv1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.13/m.0/cv1/act/Relu_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1031" name="/layers.13/m.0/cv1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1032" name="/layers.13/m.0/cv1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="425560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1033" name="/layers.13/m.0/cv1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1034" name="/layers.13/m.0/cv1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="425560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1035" name="/layers.13/m.0/cv1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1036" name="Constant_24442" type="Const" version="opset1">
			<data element_type="i8" shape="64, 16, 3, 3" offset="425564" size="9216" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1037" name="Convert_24443" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1038" name="Constant_24444" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="434780" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1039" name="/layers.13/m.0/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1040" name="/layers.13/m.0/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1041" name="layers.13.m.0.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="435036" size="256" />
			<output>
				<port id="0" precision="FP32" names="layers.13.m.0.cv2.conv.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1042" name="Constant_739" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1043" name="ShapeOf_745" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1044" name="ShapeOf_737" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1045" name="ShapeOf_738" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1046" name="Constant_740" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1047" name="Subtract_741" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1048" name="Broadcast_742" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1049" name="Concat_746" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1050" name="Reshape_747" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1051" name="/layers.13/m.0/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.13/m.0/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1052" name="/layers.13/m.0/cv2/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.13/m.0/cv2/act/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1053" name="/layers.13/m.0/cv2/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1054" name="/layers.13/m.0/cv2/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="435292" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1055" name="/layers.13/m.0/cv2/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1056" name="/layers.13/m.0/cv2/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="435292" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1057" name="/layers.13/m.0/cv2/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1058" name="/layers.13/m.0/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.13/m.0/Add_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1059" name="/layers.13/m.0/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1060" name="/layers.13/m.0/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="404180" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1061" name="/layers.13/m.0/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1062" name="/layers.13/m.0/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="404180" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1063" name="/layers.13/m.0/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1064" name="/layers.13/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/layers.13/Concat_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1065" name="Constant_24446" type="Const" version="opset1">
			<data element_type="i8" shape="112, 192, 1, 1" offset="435296" size="21504" />
			<output>
				<port id="0" precision="I8">
					<dim>112</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1066" name="Convert_24447" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>112</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>112</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1067" name="Constant_24448" type="Const" version="opset1">
			<data element_type="f32" shape="112, 1, 1, 1" offset="456800" size="448" />
			<output>
				<port id="0" precision="FP32">
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1068" name="/layers.13/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>112</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>112</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1069" name="/layers.13/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>112</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1070" name="layers.13.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="112" offset="457248" size="448" />
			<output>
				<port id="0" precision="FP32" names="layers.13.cv2.conv.bias">
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="1071" name="Constant_757" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1072" name="ShapeOf_763" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>112</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1073" name="ShapeOf_755" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1074" name="ShapeOf_756" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1075" name="Constant_758" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1076" name="Subtract_759" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1077" name="Broadcast_760" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1078" name="Concat_764" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1079" name="Reshape_765" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>112</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1080" name="/layers.13/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.13/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>112</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1081" name="/layers.13/cv2/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.13/cv2/act/Relu_output_0">
					<dim>1</dim>
					<dim>112</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1082" name="/layers.13/cv2/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1083" name="/layers.13/cv2/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="457696" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1084" name="/layers.13/cv2/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1085" name="/layers.13/cv2/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="457696" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1086" name="/layers.13/cv2/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1087" name="Constant_24450" type="Const" version="opset1">
			<data element_type="i8" shape="32, 112, 1, 1" offset="457700" size="3584" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1088" name="Convert_24451" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1089" name="Constant_24452" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="461284" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1090" name="/layers.16/cv1/conv/Conv/from0/coarse/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1091" name="/layers.16/cv1/conv/Conv/from0/coarse/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1092" name="/layers.16/cv1/conv/Conv/from0/coarse/bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="461412" size="128" />
			<output>
				<port id="0" precision="FP32" names="/layers.16/cv1/conv/Conv/from0/coarse/bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1093" name="Constant_773" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1094" name="ShapeOf_779" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1095" name="ShapeOf_771" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1096" name="ShapeOf_772" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1097" name="Constant_774" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1098" name="Subtract_775" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1099" name="Broadcast_776" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1100" name="Concat_780" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1101" name="Reshape_781" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1102" name="/layers.16/cv1/conv/Conv/from0/coarse" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.16/cv1/conv/Conv_output_0/from0/coarse">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1103" name="/layers.16/cv1/conv/Conv/from0/partial_sum/Resize" type="Interpolate" version="opset11">
			<data mode="nearest" shape_calculation_mode="scales" coordinate_transformation_mode="asymmetric" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.16/cv1/conv/Conv/from0/partial_sum">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1104" name="/layers.16/cv1/conv/Conv/from0/partial_sum/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.16/cv1/conv/Conv_output_0/from0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1105" name="/layers.16/cv1/act/Relu/from0" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.16/Slice_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1106" name="/layers.16/cv1/act/Relu/from0/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1107" name="/layers.16/cv1/act/Relu/from0/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="461540" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1108" name="/layers.16/cv1/act/Relu/from0/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1109" name="/layers.16/cv1/act/Relu/from0/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="461540" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1110" name="/layers.16/cv1/act/Relu/from0/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1111" name="Constant_24454" type="Const" version="opset1">
			<data element_type="i8" shape="32, 128, 1, 1" offset="461544" size="4096" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1112" name="Convert_24455" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1113" name="Constant_24456" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="465640" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1114" name="/layers.16/cv1/conv/Conv/from32/fine/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1115" name="/layers.16/cv1/conv/Conv/from32/fine/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1116" name="/layers.16/cv1/conv/Conv/from32/fine/bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="465768" size="128" />
			<output>
				<port id="0" precision="FP32" names="/layers.16/cv1/conv/Conv/from32/fine/bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1117" name="Constant_824" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1118" name="ShapeOf_830" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1119" name="ShapeOf_822" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1120" name="ShapeOf_823" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1121" name="Constant_825" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1122" name="Subtract_826" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1123" name="Broadcast_827" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1124" name="Concat_831" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1125" name="Reshape_832" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1126" name="/layers.16/cv1/conv/Conv/from32/fine" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.16/cv1/conv/Conv_output_0/from32/fine">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1127" name="Constant_24458" type="Const" version="opset1">
			<data element_type="i8" shape="32, 112, 1, 1" offset="465896" size="3584" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1128" name="Convert_24459" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1129" name="Constant_24460" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="469480" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1130" name="/layers.16/cv1/conv/Conv/from32/coarse/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1131" name="/layers.16/cv1/conv/Conv/from32/coarse/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1132" name="/layers.16/cv1/conv/Conv/from32/coarse/bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="461412" size="128" />
			<output>
				<port id="0" precision="FP32" names="/layers.16/cv1/conv/Conv/from32/coarse/bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1133" name="Constant_807" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1134" name="ShapeOf_813" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1135" name="ShapeOf_805" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1136" name="ShapeOf_806" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1137" name="Constant_808" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1138" name="Subtract_809" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1139" name="Broadcast_810" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1140" name="Concat_814" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1141" name="Reshape_815" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1142" name="/layers.16/cv1/conv/Conv/from32/coarse" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.16/cv1/conv/Conv_output_0/from32/coarse">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1143" name="/layers.16/cv1/conv/Conv/from32/partial_sum/Resize" type="Interpolate" version="opset11">
			<data mode="nearest" shape_calculation_mode="scales" coordinate_transformation_mode="asymmetric" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.16/cv1/conv/Conv/from32/partial_sum">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1144" name="/layers.16/cv1/conv/Conv/from32/partial_sum/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.16/cv1/conv/Conv_output_0/from32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1145" name="/layers.16/cv1/act/Relu/from32" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.16/Slice_1_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1146" name="/layers.16/cv1/act/Relu/from32/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1147" name="/layers.16/cv1/act/Relu/from32/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="461540" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1148" name="/layers.16/cv1/act/Relu/from32/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1149" name="/layers.16/cv1/act/Relu/from32/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="461540" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1150" name="/layers.16/cv1/act/Relu/from32/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1151" name="Constant_24462" type="Const" version="opset1">
			<data element_type="i8" shape="16, 32, 3, 3" offset="469608" size="4608" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1152" name="Convert_24463" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1153" name="Constant_24464" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="474216" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1154" name="/layers.16/m.0/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1155" name="/layers.16/m.0/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1156" name="layers.16.m.0.cv1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="474280" size="64" />
			<output>
				<port id="0" precision="FP32" names="layers.16.m.0.cv1.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1157" name="Constant_841" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1158" name="ShapeOf_847" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1159" name="ShapeOf_839" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1160" name="ShapeOf_840" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1161" name="Constant_842" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1162" name="Subtract_843" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1163" name="Broadcast_844" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1164" name="Concat_848" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1165" name="Reshape_849" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1166" name="/layers.16/m.0/cv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.16/m.0/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1167" name="/layers.16/m.0/cv1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.16/m.0/cv1/act/Relu_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1168" name="/layers.16/m.0/cv1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1169" name="/layers.16/m.0/cv1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="474344" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1170" name="/layers.16/m.0/cv1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1171" name="/layers.16/m.0/cv1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="474344" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1172" name="/layers.16/m.0/cv1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1173" name="Constant_24466" type="Const" version="opset1">
			<data element_type="i8" shape="32, 16, 3, 3" offset="474348" size="4608" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1174" name="Convert_24467" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1175" name="Constant_24468" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="478956" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1176" name="/layers.16/m.0/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1177" name="/layers.16/m.0/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1178" name="layers.16.m.0.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="479084" size="128" />
			<output>
				<port id="0" precision="FP32" names="layers.16.m.0.cv2.conv.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1179" name="Constant_857" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1180" name="ShapeOf_863" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1181" name="ShapeOf_855" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1182" name="ShapeOf_856" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1183" name="Constant_858" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1184" name="Subtract_859" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1185" name="Broadcast_860" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1186" name="Concat_864" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1187" name="Reshape_865" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1188" name="/layers.16/m.0/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.16/m.0/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1189" name="/layers.16/m.0/cv2/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.16/m.0/cv2/act/Relu_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1190" name="/layers.16/m.0/cv2/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1191" name="/layers.16/m.0/cv2/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="479212" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1192" name="/layers.16/m.0/cv2/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1193" name="/layers.16/m.0/cv2/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="479212" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1194" name="/layers.16/m.0/cv2/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1195" name="/layers.16/m.0/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.16/m.0/Add_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1196" name="/layers.16/m.0/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1197" name="/layers.16/m.0/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="461540" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1198" name="/layers.16/m.0/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1199" name="/layers.16/m.0/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="461540" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1200" name="/layers.16/m.0/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1201" name="/layers.16/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/layers.16/Concat_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1202" name="Constant_24470" type="Const" version="opset1">
			<data element_type="i8" shape="64, 96, 1, 1" offset="479216" size="6144" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1203" name="Convert_24471" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1204" name="Constant_24472" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="485360" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1205" name="/layers.16/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1206" name="/layers.16/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1207" name="layers.16.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="485616" size="256" />
			<output>
				<port id="0" precision="FP32" names="layers.16.cv2.conv.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1208" name="Constant_875" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1209" name="ShapeOf_881" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1210" name="ShapeOf_873" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1211" name="ShapeOf_874" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1212" name="Constant_876" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1213" name="Subtract_877" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1214" name="Broadcast_878" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1215" name="Concat_882" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1216" name="Reshape_883" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1217" name="/layers.16/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.16/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1218" name="/layers.16/cv2/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.16/cv2/act/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1219" name="/layers.17/conv/Conv/WithoutBiases/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1220" name="/layers.17/conv/Conv/WithoutBiases/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="485872" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1221" name="/layers.17/conv/Conv/WithoutBiases/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1222" name="/layers.17/conv/Conv/WithoutBiases/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="485872" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1223" name="/layers.17/conv/Conv/WithoutBiases/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1224" name="Constant_24474" type="Const" version="opset1">
			<data element_type="i8" shape="16, 64, 3, 3" offset="485876" size="9216" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1225" name="Convert_24475" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1226" name="Constant_24476" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="495092" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1227" name="/layers.17/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1228" name="/layers.17/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1229" name="layers.17.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="495156" size="64" />
			<output>
				<port id="0" precision="FP32" names="layers.17.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1230" name="Constant_891" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1231" name="ShapeOf_897" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1232" name="ShapeOf_889" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1233" name="ShapeOf_890" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1234" name="Constant_892" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1235" name="Subtract_893" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1236" name="Broadcast_894" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1237" name="Concat_898" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1238" name="Reshape_899" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1239" name="/layers.17/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.17/conv/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1240" name="/layers.17/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.17/act/Relu_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1241" name="/layers.17/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1242" name="/layers.17/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="457696" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1243" name="/layers.17/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1244" name="/layers.17/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="457696" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1245" name="/layers.17/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1246" name="/layers.18/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.18/Concat_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1247" name="Constant_24478" type="Const" version="opset1">
			<data element_type="i8" shape="16, 128, 1, 1" offset="495220" size="2048" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1248" name="Convert_24479" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1249" name="Constant_24480" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="497268" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1250" name="/layers.19/cv1/conv/Conv/from0/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1251" name="/layers.19/cv1/conv/Conv/from0/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1252" name="/layers.19/cv1/conv/Conv/from0/bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="497332" size="64" />
			<output>
				<port id="0" precision="FP32" names="/layers.19/cv1/conv/Conv/from0/bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1253" name="Constant_1048" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1254" name="ShapeOf_1054" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1255" name="ShapeOf_1046" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1256" name="ShapeOf_1047" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1257" name="Constant_1049" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1258" name="Subtract_1050" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1259" name="Broadcast_1051" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1260" name="Concat_1055" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1261" name="Reshape_1056" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1262" name="/layers.19/cv1/conv/Conv/from0" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.19/cv1/conv/Conv_output_0/from0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1263" name="/layers.19/cv1/act/Relu/from0" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.19/Slice_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1264" name="/layers.19/cv1/act/Relu/from0/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1265" name="/layers.19/cv1/act/Relu/from0/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="497396" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1266" name="/layers.19/cv1/act/Relu/from0/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1267" name="/layers.19/cv1/act/Relu/from0/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="497396" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1268" name="/layers.19/cv1/act/Relu/from0/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1269" name="Constant_24482" type="Const" version="opset1">
			<data element_type="i8" shape="16, 128, 1, 1" offset="497400" size="2048" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1270" name="Convert_24483" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1271" name="Constant_24484" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="499448" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1272" name="/layers.19/cv1/conv/Conv/from16/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1273" name="/layers.19/cv1/conv/Conv/from16/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1274" name="/layers.19/cv1/conv/Conv/from16/bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="499512" size="64" />
			<output>
				<port id="0" precision="FP32" names="/layers.19/cv1/conv/Conv/from16/bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1275" name="Constant_1064" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1276" name="ShapeOf_1070" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1277" name="ShapeOf_1062" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1278" name="ShapeOf_1063" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1279" name="Constant_1065" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1280" name="Subtract_1066" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1281" name="Broadcast_1067" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1282" name="Concat_1071" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1283" name="Reshape_1072" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1284" name="/layers.19/cv1/conv/Conv/from16" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.19/cv1/conv/Conv_output_0/from16">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1285" name="/layers.19/cv1/act/Relu/from16" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.19/Slice_1_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1286" name="/layers.19/cv1/act/Relu/from16/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1287" name="/layers.19/cv1/act/Relu/from16/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="497396" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1288" name="/layers.19/cv1/act/Relu/from16/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1289" name="/layers.19/cv1/act/Relu/from16/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="497396" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1290" name="/layers.19/cv1/act/Relu/from16/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1291" name="Constant_24486" type="Const" version="opset1">
			<data element_type="i8" shape="16, 16, 3, 3" offset="499576" size="2304" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1292" name="Convert_24487" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1293" name="Constant_24488" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="501880" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1294" name="/layers.19/m.0/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1295" name="/layers.19/m.0/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1296" name="layers.19.m.0.cv1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="501944" size="64" />
			<output>
				<port id="0" precision="FP32" names="layers.19.m.0.cv1.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1297" name="Constant_1095" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1298" name="ShapeOf_1101" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1299" name="ShapeOf_1093" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1300" name="ShapeOf_1094" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1301" name="Constant_1096" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1302" name="Subtract_1097" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1303" name="Broadcast_1098" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1304" name="Concat_1102" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1305" name="Reshape_1103" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1306" name="/layers.19/m.0/cv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.19/m.0/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1307" name="/layers.19/m.0/cv1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.19/m.0/cv1/act/Relu_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1308" name="/layers.19/m.0/cv1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1309" name="/layers.19/m.0/cv1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="502008" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1310" name="/layers.19/m.0/cv1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1311" name="/layers.19/m.0/cv1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="502008" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1312" name="/layers.19/m.0/cv1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1313" name="Constant_24490" type="Const" version="opset1">
			<data element_type="i8" shape="16, 16, 3, 3" offset="502012" size="2304" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1314" name="Convert_24491" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1315" name="Constant_24492" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="504316" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1316" name="/layers.19/m.0/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1317" name="/layers.19/m.0/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1318" name="layers.19.m.0.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="504380" size="64" />
			<output>
				<port id="0" precision="FP32" names="layers.19.m.0.cv2.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1319" name="Constant_1127" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1320" name="ShapeOf_1133" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1321" name="ShapeOf_1125" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1322" name="ShapeOf_1126" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1323" name="Constant_1128" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1324" name="Subtract_1129" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1325" name="Broadcast_1130" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1326" name="Concat_1134" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1327" name="Reshape_1135" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1328" name="/layers.19/m.0/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.19/m.0/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1329" name="/layers.19/m.0/cv2/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.19/m.0/cv2/act/Relu_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1330" name="/layers.19/m.0/cv2/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1331" name="/layers.19/m.0/cv2/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="504444" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1332" name="/layers.19/m.0/cv2/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1333" name="/layers.19/m.0/cv2/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="504444" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1334" name="/layers.19/m.0/cv2/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1335" name="/layers.19/m.0/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.19/m.0/Add_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1336" name="/layers.19/m.0/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1337" name="/layers.19/m.0/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="497396" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1338" name="/layers.19/m.0/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1339" name="/layers.19/m.0/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="497396" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1340" name="/layers.19/m.0/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1341" name="/layers.19/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/layers.19/Concat_output_0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1342" name="Constant_24494" type="Const" version="opset1">
			<data element_type="i8" shape="32, 48, 1, 1" offset="504448" size="1536" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1343" name="Convert_24495" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1344" name="Constant_24496" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="505984" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1345" name="/layers.19/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1346" name="/layers.19/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1347" name="layers.19.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="506112" size="128" />
			<output>
				<port id="0" precision="FP32" names="layers.19.cv2.conv.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1348" name="Constant_1145" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1349" name="ShapeOf_1151" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1350" name="ShapeOf_1143" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1351" name="ShapeOf_1144" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1352" name="Constant_1146" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1353" name="Subtract_1147" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1354" name="Broadcast_1148" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1355" name="Concat_1152" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1356" name="Reshape_1153" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1357" name="/layers.19/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.19/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1358" name="/layers.19/cv2/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.19/cv2/act/Relu_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1359" name="/layers.20/conv/Conv/WithoutBiases/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1360" name="/layers.20/conv/Conv/WithoutBiases/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="506240" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1361" name="/layers.20/conv/Conv/WithoutBiases/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1362" name="/layers.20/conv/Conv/WithoutBiases/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="506240" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1363" name="/layers.20/conv/Conv/WithoutBiases/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1364" name="Constant_24498" type="Const" version="opset1">
			<data element_type="i8" shape="32, 32, 3, 3" offset="506244" size="9216" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1365" name="Convert_24499" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1366" name="Constant_24500" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="515460" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1367" name="/layers.20/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1368" name="/layers.20/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1369" name="layers.20.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="515588" size="128" />
			<output>
				<port id="0" precision="FP32" names="layers.20.conv.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1370" name="Constant_1161" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1371" name="ShapeOf_1167" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1372" name="ShapeOf_1159" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1373" name="ShapeOf_1160" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1374" name="Constant_1162" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1375" name="Subtract_1163" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1376" name="Broadcast_1164" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1377" name="Concat_1168" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1378" name="Reshape_1169" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1379" name="/layers.20/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.20/conv/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1380" name="/layers.20/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.20/act/Relu_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1381" name="/layers.20/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1382" name="/layers.20/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="398016" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1383" name="/layers.20/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1384" name="/layers.20/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="398016" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1385" name="/layers.20/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1386" name="/layers.21/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>88</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.21/Concat_output_0">
					<dim>1</dim>
					<dim>120</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1387" name="Constant_24502" type="Const" version="opset1">
			<data element_type="i8" shape="32, 120, 1, 1" offset="515716" size="3840" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1388" name="Convert_24503" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1389" name="Constant_24504" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="519556" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1390" name="/layers.22/cv1/conv/Conv/from0/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1391" name="/layers.22/cv1/conv/Conv/from0/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1392" name="/layers.22/cv1/conv/Conv/from0/bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="519684" size="128" />
			<output>
				<port id="0" precision="FP32" names="/layers.22/cv1/conv/Conv/from0/bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1393" name="Constant_1318" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1394" name="ShapeOf_1324" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1395" name="ShapeOf_1316" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1396" name="ShapeOf_1317" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1397" name="Constant_1319" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1398" name="Subtract_1320" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1399" name="Broadcast_1321" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1400" name="Concat_1325" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1401" name="Reshape_1326" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1402" name="/layers.22/cv1/conv/Conv/from0" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.22/cv1/conv/Conv_output_0/from0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1403" name="/layers.22/cv1/act/Relu/from0" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.22/Slice_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1404" name="/layers.22/cv1/act/Relu/from0/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1405" name="/layers.22/cv1/act/Relu/from0/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="519812" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1406" name="/layers.22/cv1/act/Relu/from0/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1407" name="/layers.22/cv1/act/Relu/from0/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="519812" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1408" name="/layers.22/cv1/act/Relu/from0/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1409" name="Constant_24506" type="Const" version="opset1">
			<data element_type="i8" shape="32, 120, 1, 1" offset="519816" size="3840" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1410" name="Convert_24507" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1411" name="Constant_24508" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="523656" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1412" name="/layers.22/cv1/conv/Conv/from32/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1413" name="/layers.22/cv1/conv/Conv/from32/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1414" name="/layers.22/cv1/conv/Conv/from32/bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="523784" size="128" />
			<output>
				<port id="0" precision="FP32" names="/layers.22/cv1/conv/Conv/from32/bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1415" name="Constant_1334" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1416" name="ShapeOf_1340" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1417" name="ShapeOf_1332" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1418" name="ShapeOf_1333" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1419" name="Constant_1335" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1420" name="Subtract_1336" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1421" name="Broadcast_1337" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1422" name="Concat_1341" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1423" name="Reshape_1342" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1424" name="/layers.22/cv1/conv/Conv/from32" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.22/cv1/conv/Conv_output_0/from32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1425" name="/layers.22/cv1/act/Relu/from32" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.22/Slice_1_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1426" name="/layers.22/cv1/act/Relu/from32/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1427" name="/layers.22/cv1/act/Relu/from32/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="519812" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1428" name="/layers.22/cv1/act/Relu/from32/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1429" name="/layers.22/cv1/act/Relu/from32/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="519812" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1430" name="/layers.22/cv1/act/Relu/from32/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1431" name="Constant_24510" type="Const" version="opset1">
			<data element_type="i8" shape="16, 32, 1, 1" offset="523912" size="512" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1432" name="Convert_24511" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1433" name="Constant_24512" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="524424" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1434" name="/layers.22/m.0/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1435" name="/layers.22/m.0/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1436" name="layers.22.m.0.cv1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="524488" size="64" />
			<output>
				<port id="0" precision="FP32" names="layers.22.m.0.cv1.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1437" name="Constant_1365" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1438" name="ShapeOf_1371" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1439" name="ShapeOf_1363" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1440" name="ShapeOf_1364" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1441" name="Constant_1366" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1442" name="Subtract_1367" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1443" name="Broadcast_1368" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1444" name="Concat_1372" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1445" name="Reshape_1373" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1446" name="/layers.22/m.0/cv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.22/m.0/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1447" name="/layers.22/m.0/cv1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.22/m.0/cv1/act/Relu_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1448" name="/layers.22/m.0/cv1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1449" name="/layers.22/m.0/cv1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="524552" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1450" name="/layers.22/m.0/cv1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1451" name="/layers.22/m.0/cv1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="524552" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1452" name="/layers.22/m.0/cv1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1453" name="Constant_24514" type="Const" version="opset1">
			<data element_type="i8" shape="16, 16, 3, 3" offset="524556" size="2304" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1454" name="Convert_24515" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1455" name="Constant_24516" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="526860" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1456" name="/layers.22/m.0/m/m.0/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1457" name="/layers.22/m.0/m/m.0/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1458" name="layers.22.m.0.m.0.cv1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="526924" size="64" />
			<output>
				<port id="0" precision="FP32" names="layers.22.m.0.m.0.cv1.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1459" name="Constant_1413" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1460" name="ShapeOf_1419" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1461" name="ShapeOf_1411" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1462" name="ShapeOf_1412" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1463" name="Constant_1414" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1464" name="Subtract_1415" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1465" name="Broadcast_1416" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1466" name="Concat_1420" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1467" name="Reshape_1421" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1468" name="/layers.22/m.0/m/m.0/cv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.22/m.0/m/m.0/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1469" name="/layers.22/m.0/m/m.0/cv1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.22/m.0/m/m.0/cv1/act/Relu_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1470" name="/layers.22/m.0/m/m.0/cv1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1471" name="/layers.22/m.0/m/m.0/cv1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="526988" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1472" name="/layers.22/m.0/m/m.0/cv1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1473" name="/layers.22/m.0/m/m.0/cv1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="526988" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1474" name="/layers.22/m.0/m/m.0/cv1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1475" name="Constant_24518" type="Const" version="opset1">
			<data element_type="i8" shape="16, 16, 3, 3" offset="526992" size="2304" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1476" name="Convert_24519" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1477" name="Constant_24520" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="529296" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1478" name="/layers.22/m.0/m/m.0/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1479" name="/layers.22/m.0/m/m.0/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1480" name="layers.22.m.0.m.0.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="529360" size="64" />
			<output>
				<port id="0" precision="FP32" names="layers.22.m.0.m.0.cv2.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1481" name="Constant_1429" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1482" name="ShapeOf_1435" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1483" name="ShapeOf_1427" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1484" name="ShapeOf_1428" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1485" name="Constant_1430" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1486" name="Subtract_1431" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1487" name="Broadcast_1432" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1488" name="Concat_1436" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1489" name="Reshape_1437" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1490" name="/layers.22/m.0/m/m.0/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.22/m.0/m/m.0/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1491" name="/layers.22/m.0/m/m.0/cv2/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.22/m.0/m/m.0/cv2/act/Relu_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1492" name="/layers.22/m.0/m/m.0/cv2/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1493" name="/layers.22/m.0/m/m.0/cv2/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="529424" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1494" name="/layers.22/m.0/m/m.0/cv2/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1495" name="/layers.22/m.0/m/m.0/cv2/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="529424" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1496" name="/layers.22/m.0/m/m.0/cv2/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1497" name="/layers.22/m.0/m/m.0/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.22/m.0/m/m.0/Add_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1498" name="/layers.22/m.0/m/m.0/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1499" name="/layers.22/m.0/m/m.0/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="529428" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1500" name="/layers.22/m.0/m/m.0/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1501" name="/layers.22/m.0/m/m.0/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="529428" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1502" name="/layers.22/m.0/m/m.0/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1503" name="Constant_24522" type="Const" version="opset1">
			<data element_type="i8" shape="16, 16, 3, 3" offset="529432" size="2304" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1504" name="Convert_24523" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1505" name="Constant_24524" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="531736" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1506" name="/layers.22/m.0/m/m.1/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1507" name="/layers.22/m.0/m/m.1/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1508" name="layers.22.m.0.m.1.cv1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="531800" size="64" />
			<output>
				<port id="0" precision="FP32" names="layers.22.m.0.m.1.cv1.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1509" name="Constant_1446" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1510" name="ShapeOf_1452" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1511" name="ShapeOf_1444" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1512" name="ShapeOf_1445" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1513" name="Constant_1447" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1514" name="Subtract_1448" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1515" name="Broadcast_1449" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1516" name="Concat_1453" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1517" name="Reshape_1454" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1518" name="/layers.22/m.0/m/m.1/cv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.22/m.0/m/m.1/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1519" name="/layers.22/m.0/m/m.1/cv1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.22/m.0/m/m.1/cv1/act/Relu_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1520" name="/layers.22/m.0/m/m.1/cv1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1521" name="/layers.22/m.0/m/m.1/cv1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="531864" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1522" name="/layers.22/m.0/m/m.1/cv1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1523" name="/layers.22/m.0/m/m.1/cv1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="531864" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1524" name="/layers.22/m.0/m/m.1/cv1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1525" name="Constant_24526" type="Const" version="opset1">
			<data element_type="i8" shape="16, 16, 3, 3" offset="531868" size="2304" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1526" name="Convert_24527" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1527" name="Constant_24528" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="534172" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1528" name="/layers.22/m.0/m/m.1/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1529" name="/layers.22/m.0/m/m.1/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1530" name="layers.22.m.0.m.1.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="534236" size="64" />
			<output>
				<port id="0" precision="FP32" names="layers.22.m.0.m.1.cv2.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1531" name="Constant_1462" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1532" name="ShapeOf_1468" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1533" name="ShapeOf_1460" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1534" name="ShapeOf_1461" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1535" name="Constant_1463" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1536" name="Subtract_1464" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1537" name="Broadcast_1465" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1538" name="Concat_1469" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1539" name="Reshape_1470" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1540" name="/layers.22/m.0/m/m.1/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.22/m.0/m/m.1/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1541" name="/layers.22/m.0/m/m.1/cv2/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.22/m.0/m/m.1/cv2/act/Relu_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1542" name="/layers.22/m.0/m/m.1/cv2/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1543" name="/layers.22/m.0/m/m.1/cv2/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="534300" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1544" name="/layers.22/m.0/m/m.1/cv2/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1545" name="/layers.22/m.0/m/m.1/cv2/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="534300" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1546" name="/layers.22/m.0/m/m.1/cv2/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1547" name="/layers.22/m.0/m/m.1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.22/m.0/m/m.1/Add_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1548" name="/layers.22/m.0/m/m.1/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1549" name="/layers.22/m.0/m/m.1/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="534304" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1550" name="/layers.22/m.0/m/m.1/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1551" name="/layers.22/m.0/m/m.1/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="534304" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1552" name="/layers.22/m.0/m/m.1/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1553" name="Constant_24530" type="Const" version="opset1">
			<data element_type="i8" shape="16, 32, 1, 1" offset="534308" size="512" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1554" name="Convert_24531" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1555" name="Constant_24532" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="534820" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1556" name="/layers.22/m.0/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1557" name="/layers.22/m.0/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1558" name="layers.22.m.0.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="534884" size="64" />
			<output>
				<port id="0" precision="FP32" names="layers.22.m.0.cv2.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1559" name="Constant_1380" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1560" name="ShapeOf_1386" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1561" name="ShapeOf_1378" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1562" name="ShapeOf_1379" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1563" name="Constant_1381" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1564" name="Subtract_1382" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1565" name="Broadcast_1383" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1566" name="Concat_1387" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1567" name="Reshape_1388" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1568" name="/layers.22/m.0/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.22/m.0/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1569" name="/layers.22/m.0/cv2/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.22/m.0/cv2/act/Relu_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1570" name="/layers.22/m.0/cv2/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1571" name="/layers.22/m.0/cv2/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="534304" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1572" name="/layers.22/m.0/cv2/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1573" name="/layers.22/m.0/cv2/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="534304" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1574" name="/layers.22/m.0/cv2/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1575" name="/layers.22/m.0/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.22/m.0/Concat_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1576" name="Constant_24534" type="Const" version="opset1">
			<data element_type="i8" shape="56, 32, 1, 1" offset="534948" size="1792" />
			<output>
				<port id="0" precision="I8">
					<dim>56</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1577" name="Convert_24535" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>56</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>56</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1578" name="Constant_24536" type="Const" version="opset1">
			<data element_type="f32" shape="56, 1, 1, 1" offset="536740" size="224" />
			<output>
				<port id="0" precision="FP32">
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1579" name="/layers.22/m.0/cv3/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>56</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>56</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1580" name="/layers.22/m.0/cv3/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>56</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1581" name="layers.22.m.0.cv3.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="56" offset="536964" size="224" />
			<output>
				<port id="0" precision="FP32" names="layers.22.m.0.cv3.conv.bias">
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="1582" name="Constant_1480" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1583" name="ShapeOf_1486" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>56</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1584" name="ShapeOf_1478" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1585" name="ShapeOf_1479" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1586" name="Constant_1481" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1587" name="Subtract_1482" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1588" name="Broadcast_1483" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1589" name="Concat_1487" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1590" name="Reshape_1488" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>56</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1591" name="/layers.22/m.0/cv3/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.22/m.0/cv3/conv/Conv_output_0">
					<dim>1</dim>
					<dim>56</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1592" name="/layers.22/m.0/cv3/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.22/m.0/cv3/act/Relu_output_0">
					<dim>1</dim>
					<dim>56</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1593" name="/layers.22/m.0/cv3/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1594" name="/layers.22/m.0/cv3/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="519812" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1595" name="/layers.22/m.0/cv3/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1596" name="/layers.22/m.0/cv3/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="519812" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1597" name="/layers.22/m.0/cv3/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1598" name="/layers.22/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/layers.22/Concat_output_0">
					<dim>1</dim>
					<dim>120</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1599" name="Constant_24538" type="Const" version="opset1">
			<data element_type="i8" shape="64, 120, 1, 1" offset="537188" size="7680" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1600" name="Convert_24539" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1601" name="Constant_24540" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="544868" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1602" name="/layers.22/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1603" name="/layers.22/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1604" name="layers.22.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="545124" size="256" />
			<output>
				<port id="0" precision="FP32" names="layers.22.cv2.conv.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1605" name="Constant_1497" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1606" name="ShapeOf_1503" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1607" name="ShapeOf_1495" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1608" name="ShapeOf_1496" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1609" name="Constant_1498" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1610" name="Subtract_1499" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1611" name="Broadcast_1500" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1612" name="Concat_1504" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1613" name="Reshape_1505" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1614" name="/layers.22/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.22/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1615" name="/layers.22/cv2/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.22/cv2/act/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1616" name="features2" type="Identity" version="opset16">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="features2">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1617" name="/cv3.2/cv3.2.0/cv3.2.0.0/conv/Conv/WithoutBiases/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="403908" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1618" name="/cv3.2/cv3.2.0/cv3.2.0.0/conv/Conv/WithoutBiases/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="545380" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1619" name="/cv3.2/cv3.2.0/cv3.2.0.0/conv/Conv/WithoutBiases/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="403908" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1620" name="/cv3.2/cv3.2.0/cv3.2.0.0/conv/Conv/WithoutBiases/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="545380" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1621" name="/cv3.2/cv3.2.0/cv3.2.0.0/conv/Conv/WithoutBiases/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1622" name="head.cv3.2.0.0.conv.weight" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 3, 3" offset="545636" size="2304" />
			<output>
				<port id="0" precision="FP32" names="head.cv3.2.0.0.conv.weight">
					<dim>64</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1623" name="Constant_1512" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="547944" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1624" name="ShapeOf_1513" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1625" name="Constant_1510" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="547952" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1626" name="Constant_1511" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="547960" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1627" name="VariadicSplit_1514" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1628" name="Divide_1515" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1629" name="Concat_1516" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1630" name="Reshape_1517" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1631" name="/cv3.2/cv3.2.0/cv3.2.0.0/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1, 3" offset="547976" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1632" name="/cv3.2/cv3.2.0/cv3.2.0.0/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1, 3" offset="548744" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1633" name="/cv3.2/cv3.2.0/cv3.2.0.0/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1, 3" offset="547976" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1634" name="/cv3.2/cv3.2.0/cv3.2.0.0/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1, 3" offset="548744" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1635" name="/cv3.2/cv3.2.0/cv3.2.0.0/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1636" name="/cv3.2/cv3.2.0/cv3.2.0.0/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1637" name="head.cv3.2.0.0.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="549512" size="256" />
			<output>
				<port id="0" precision="FP32" names="head.cv3.2.0.0.conv.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1638" name="Constant_1559" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1639" name="ShapeOf_1565" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1640" name="ShapeOf_1557" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1641" name="ShapeOf_1558" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1642" name="Constant_1560" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1643" name="Subtract_1561" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1644" name="Broadcast_1562" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1645" name="Concat_1566" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1646" name="Reshape_1567" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1647" name="/cv3.2/cv3.2.0/cv3.2.0.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/cv3.2/cv3.2.0/cv3.2.0.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1648" name="/cv3.2/cv3.2.0/cv3.2.0.0/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/cv3.2/cv3.2.0/cv3.2.0.0/act/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1649" name="/cv3.2/cv3.2.0/cv3.2.0.0/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1650" name="/cv3.2/cv3.2.0/cv3.2.0.0/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="549768" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1651" name="/cv3.2/cv3.2.0/cv3.2.0.0/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1652" name="/cv3.2/cv3.2.0/cv3.2.0.0/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="549768" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1653" name="/cv3.2/cv3.2.0/cv3.2.0.0/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1654" name="Constant_24542" type="Const" version="opset1">
			<data element_type="i8" shape="32, 64, 1, 1" offset="549772" size="2048" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1655" name="Convert_24543" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1656" name="Constant_24544" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="551820" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1657" name="/cv3.2/cv3.2.0/cv3.2.0.1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1658" name="/cv3.2/cv3.2.0/cv3.2.0.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1659" name="head.cv3.2.0.1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="551948" size="128" />
			<output>
				<port id="0" precision="FP32" names="head.cv3.2.0.1.conv.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1660" name="Constant_1575" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1661" name="ShapeOf_1581" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1662" name="ShapeOf_1573" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1663" name="ShapeOf_1574" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1664" name="Constant_1576" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1665" name="Subtract_1577" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1666" name="Broadcast_1578" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1667" name="Concat_1582" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1668" name="Reshape_1583" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1669" name="/cv3.2/cv3.2.0/cv3.2.0.1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/cv3.2/cv3.2.0/cv3.2.0.1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1670" name="/cv3.2/cv3.2.0/cv3.2.0.1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/cv3.2/cv3.2.0/cv3.2.0.1/act/Relu_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1671" name="/cv3.2/cv3.2.0/cv3.2.0.1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="461412" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1672" name="/cv3.2/cv3.2.0/cv3.2.0.1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="552076" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1673" name="/cv3.2/cv3.2.0/cv3.2.0.1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="461412" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1674" name="/cv3.2/cv3.2.0/cv3.2.0.1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="552076" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1675" name="/cv3.2/cv3.2.0/cv3.2.0.1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1676" name="head.cv3.2.1.0.conv.weight" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 3, 3" offset="552204" size="1152" />
			<output>
				<port id="0" precision="FP32" names="head.cv3.2.1.0.conv.weight">
					<dim>32</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1677" name="Constant_1590" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="553360" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1678" name="ShapeOf_1591" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1679" name="Constant_1588" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="547952" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1680" name="Constant_1589" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="547960" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1681" name="VariadicSplit_1592" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1682" name="Divide_1593" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1683" name="Concat_1594" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1684" name="Reshape_1595" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1685" name="/cv3.2/cv3.2.1/cv3.2.1.0/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1, 3" offset="553368" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1686" name="/cv3.2/cv3.2.1/cv3.2.1.0/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1, 3" offset="553752" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1687" name="/cv3.2/cv3.2.1/cv3.2.1.0/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1, 3" offset="553368" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1688" name="/cv3.2/cv3.2.1/cv3.2.1.0/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1, 3" offset="553752" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1689" name="/cv3.2/cv3.2.1/cv3.2.1.0/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1690" name="/cv3.2/cv3.2.1/cv3.2.1.0/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1691" name="head.cv3.2.1.0.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="554136" size="128" />
			<output>
				<port id="0" precision="FP32" names="head.cv3.2.1.0.conv.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1692" name="Constant_1637" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1693" name="ShapeOf_1643" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1694" name="ShapeOf_1635" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1695" name="ShapeOf_1636" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1696" name="Constant_1638" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1697" name="Subtract_1639" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1698" name="Broadcast_1640" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1699" name="Concat_1644" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1700" name="Reshape_1645" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1701" name="/cv3.2/cv3.2.1/cv3.2.1.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/cv3.2/cv3.2.1/cv3.2.1.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1702" name="/cv3.2/cv3.2.1/cv3.2.1.0/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/cv3.2/cv3.2.1/cv3.2.1.0/act/Relu_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1703" name="/cv3.2/cv3.2.1/cv3.2.1.0/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1704" name="/cv3.2/cv3.2.1/cv3.2.1.0/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="554264" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1705" name="/cv3.2/cv3.2.1/cv3.2.1.0/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1706" name="/cv3.2/cv3.2.1/cv3.2.1.0/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="554264" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1707" name="/cv3.2/cv3.2.1/cv3.2.1.0/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1708" name="Constant_24546" type="Const" version="opset1">
			<data element_type="i8" shape="56, 32, 1, 1" offset="554268" size="1792" />
			<output>
				<port id="0" precision="I8">
					<dim>56</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1709" name="Convert_24547" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>56</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>56</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1710" name="Constant_24548" type="Const" version="opset1">
			<data element_type="f32" shape="56, 1, 1, 1" offset="556060" size="224" />
			<output>
				<port id="0" precision="FP32">
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1711" name="/cv3.2/cv3.2.1/cv3.2.1.1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>56</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>56</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1712" name="/cv3.2/cv3.2.1/cv3.2.1.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>56</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1713" name="head.cv3.2.1.1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="56" offset="556284" size="224" />
			<output>
				<port id="0" precision="FP32" names="head.cv3.2.1.1.conv.bias">
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="1714" name="Constant_1653" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1715" name="ShapeOf_1659" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>56</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1716" name="ShapeOf_1651" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1717" name="ShapeOf_1652" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1718" name="Constant_1654" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1719" name="Subtract_1655" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1720" name="Broadcast_1656" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1721" name="Concat_1660" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1722" name="Reshape_1661" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>56</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1723" name="/cv3.2/cv3.2.1/cv3.2.1.1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/cv3.2/cv3.2.1/cv3.2.1.1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>56</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1724" name="/cv3.2/cv3.2.1/cv3.2.1.1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/cv3.2/cv3.2.1/cv3.2.1.1/act/Relu_output_0">
					<dim>1</dim>
					<dim>56</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1725" name="/cv3.2/cv3.2.1/cv3.2.1.1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1726" name="/cv3.2/cv3.2.1/cv3.2.1.1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="556508" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1727" name="/cv3.2/cv3.2.1/cv3.2.1.1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1728" name="/cv3.2/cv3.2.1/cv3.2.1.1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="556508" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1729" name="/cv3.2/cv3.2.1/cv3.2.1.1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1730" name="Constant_24550" type="Const" version="opset1">
			<data element_type="i8" shape="2, 56, 1, 1" offset="556512" size="112" />
			<output>
				<port id="0" precision="I8">
					<dim>2</dim>
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1731" name="Convert_24551" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>2</dim>
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>2</dim>
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1732" name="Constant_24552" type="Const" version="opset1">
			<data element_type="f32" shape="2, 1, 1, 1" offset="556624" size="8" />
			<output>
				<port id="0" precision="FP32">
					<dim>2</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1733" name="/cv3.2/cv3.2.2/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>2</dim>
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1734" name="/cv3.2/cv3.2.2/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1735" name="head.cv3.2.2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="556632" size="8" />
			<output>
				<port id="0" precision="FP32" names="head.cv3.2.2.bias">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1736" name="Constant_1669" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1737" name="ShapeOf_1675" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1738" name="ShapeOf_1667" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1739" name="ShapeOf_1668" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1740" name="Constant_1670" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1741" name="Subtract_1671" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1742" name="Broadcast_1672" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1743" name="Concat_1676" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1744" name="Reshape_1677" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1745" name="classes2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="classes2">
					<dim>1</dim>
					<dim>2</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1746" name="features1" type="Identity" version="opset16">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="features1">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1747" name="/cv3.1/cv3.1.0/cv3.1.0.0/conv/Conv/WithoutBiases/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="461412" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1748" name="/cv3.1/cv3.1.0/cv3.1.0.0/conv/Conv/WithoutBiases/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="556640" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1749" name="/cv3.1/cv3.1.0/cv3.1.0.0/conv/Conv/WithoutBiases/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="461412" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1750" name="/cv3.1/cv3.1.0/cv3.1.0.0/conv/Conv/WithoutBiases/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="556640" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1751" name="/cv3.1/cv3.1.0/cv3.1.0.0/conv/Conv/WithoutBiases/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1752" name="head.cv3.1.0.0.conv.weight" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 3, 3" offset="556768" size="1152" />
			<output>
				<port id="0" precision="FP32" names="head.cv3.1.0.0.conv.weight">
					<dim>32</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1753" name="Constant_1175" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="553360" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1754" name="ShapeOf_1176" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1755" name="Constant_1173" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="547952" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1756" name="Constant_1174" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="547960" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1757" name="VariadicSplit_1177" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1758" name="Divide_1178" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1759" name="Concat_1179" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1760" name="Reshape_1180" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1761" name="/cv3.1/cv3.1.0/cv3.1.0.0/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1, 3" offset="557920" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1762" name="/cv3.1/cv3.1.0/cv3.1.0.0/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1, 3" offset="558304" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1763" name="/cv3.1/cv3.1.0/cv3.1.0.0/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1, 3" offset="557920" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1764" name="/cv3.1/cv3.1.0/cv3.1.0.0/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1, 3" offset="558304" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1765" name="/cv3.1/cv3.1.0/cv3.1.0.0/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1766" name="/cv3.1/cv3.1.0/cv3.1.0.0/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1767" name="head.cv3.1.0.0.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="558688" size="128" />
			<output>
				<port id="0" precision="FP32" names="head.cv3.1.0.0.conv.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1768" name="Constant_1222" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1769" name="ShapeOf_1228" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1770" name="ShapeOf_1220" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1771" name="ShapeOf_1221" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1772" name="Constant_1223" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1773" name="Subtract_1224" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1774" name="Broadcast_1225" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1775" name="Concat_1229" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1776" name="Reshape_1230" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1777" name="/cv3.1/cv3.1.0/cv3.1.0.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/cv3.1/cv3.1.0/cv3.1.0.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1778" name="/cv3.1/cv3.1.0/cv3.1.0.0/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/cv3.1/cv3.1.0/cv3.1.0.0/act/Relu_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1779" name="/cv3.1/cv3.1.0/cv3.1.0.0/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1780" name="/cv3.1/cv3.1.0/cv3.1.0.0/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="558816" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1781" name="/cv3.1/cv3.1.0/cv3.1.0.0/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1782" name="/cv3.1/cv3.1.0/cv3.1.0.0/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="558816" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1783" name="/cv3.1/cv3.1.0/cv3.1.0.0/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1784" name="Constant_24554" type="Const" version="opset1">
			<data element_type="i8" shape="32, 32, 1, 1" offset="558820" size="1024" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1785" name="Convert_24555" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1786" name="Constant_24556" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="559844" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1787" name="/cv3.1/cv3.1.0/cv3.1.0.1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1788" name="/cv3.1/cv3.1.0/cv3.1.0.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1789" name="head.cv3.1.0.1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="559972" size="128" />
			<output>
				<port id="0" precision="FP32" names="head.cv3.1.0.1.conv.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1790" name="Constant_1240" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1791" name="ShapeOf_1246" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1792" name="ShapeOf_1238" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1793" name="ShapeOf_1239" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1794" name="Constant_1241" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1795" name="Subtract_1242" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1796" name="Broadcast_1243" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1797" name="Concat_1247" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1798" name="Reshape_1248" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1799" name="/cv3.1/cv3.1.0/cv3.1.0.1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/cv3.1/cv3.1.0/cv3.1.0.1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1800" name="/cv3.1/cv3.1.0/cv3.1.0.1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/cv3.1/cv3.1.0/cv3.1.0.1/act/Relu_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1801" name="/cv3.1/cv3.1.0/cv3.1.0.1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="461412" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1802" name="/cv3.1/cv3.1.0/cv3.1.0.1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="560100" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1803" name="/cv3.1/cv3.1.0/cv3.1.0.1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="461412" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1804" name="/cv3.1/cv3.1.0/cv3.1.0.1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="560100" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1805" name="/cv3.1/cv3.1.0/cv3.1.0.1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1806" name="head.cv3.1.1.0.conv.weight" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 3, 3" offset="560228" size="1152" />
			<output>
				<port id="0" precision="FP32" names="head.cv3.1.1.0.conv.weight">
					<dim>32</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1807" name="Constant_1255" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="553360" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1808" name="ShapeOf_1256" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1809" name="Constant_1253" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="547952" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1810" name="Constant_1254" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="547960" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1811" name="VariadicSplit_1257" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1812" name="Divide_1258" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1813" name="Concat_1259" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1814" name="Reshape_1260" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1815" name="/cv3.1/cv3.1.1/cv3.1.1.0/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1, 3" offset="561380" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1816" name="/cv3.1/cv3.1.1/cv3.1.1.0/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1, 3" offset="561764" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1817" name="/cv3.1/cv3.1.1/cv3.1.1.0/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1, 3" offset="561380" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1818" name="/cv3.1/cv3.1.1/cv3.1.1.0/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1, 3" offset="561764" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1819" name="/cv3.1/cv3.1.1/cv3.1.1.0/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1820" name="/cv3.1/cv3.1.1/cv3.1.1.0/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1821" name="head.cv3.1.1.0.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="562148" size="128" />
			<output>
				<port id="0" precision="FP32" names="head.cv3.1.1.0.conv.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1822" name="Constant_1302" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1823" name="ShapeOf_1308" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1824" name="ShapeOf_1300" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1825" name="ShapeOf_1301" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1826" name="Constant_1303" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1827" name="Subtract_1304" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1828" name="Broadcast_1305" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1829" name="Concat_1309" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1830" name="Reshape_1310" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1831" name="/cv3.1/cv3.1.1/cv3.1.1.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/cv3.1/cv3.1.1/cv3.1.1.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1832" name="/cv3.1/cv3.1.1/cv3.1.1.0/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/cv3.1/cv3.1.1/cv3.1.1.0/act/Relu_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1833" name="/cv3.1/cv3.1.1/cv3.1.1.0/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1834" name="/cv3.1/cv3.1.1/cv3.1.1.0/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="562276" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1835" name="/cv3.1/cv3.1.1/cv3.1.1.0/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1836" name="/cv3.1/cv3.1.1/cv3.1.1.0/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="562276" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1837" name="/cv3.1/cv3.1.1/cv3.1.1.0/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1838" name="Constant_24558" type="Const" version="opset1">
			<data element_type="i8" shape="56, 32, 1, 1" offset="562280" size="1792" />
			<output>
				<port id="0" precision="I8">
					<dim>56</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1839" name="Convert_24559" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>56</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>56</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1840" name="Constant_24560" type="Const" version="opset1">
			<data element_type="f32" shape="56, 1, 1, 1" offset="564072" size="224" />
			<output>
				<port id="0" precision="FP32">
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1841" name="/cv3.1/cv3.1.1/cv3.1.1.1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>56</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>56</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1842" name="/cv3.1/cv3.1.1/cv3.1.1.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>56</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1843" name="head.cv3.1.1.1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="56" offset="564296" size="224" />
			<output>
				<port id="0" precision="FP32" names="head.cv3.1.1.1.conv.bias">
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="1844" name="Constant_1350" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1845" name="ShapeOf_1356" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>56</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1846" name="ShapeOf_1348" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1847" name="ShapeOf_1349" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1848" name="Constant_1351" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1849" name="Subtract_1352" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1850" name="Broadcast_1353" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1851" name="Concat_1357" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1852" name="Reshape_1358" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>56</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1853" name="/cv3.1/cv3.1.1/cv3.1.1.1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/cv3.1/cv3.1.1/cv3.1.1.1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>56</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1854" name="/cv3.1/cv3.1.1/cv3.1.1.1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/cv3.1/cv3.1.1/cv3.1.1.1/act/Relu_output_0">
					<dim>1</dim>
					<dim>56</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1855" name="/cv3.1/cv3.1.1/cv3.1.1.1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1856" name="/cv3.1/cv3.1.1/cv3.1.1.1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="564520" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1857" name="/cv3.1/cv3.1.1/cv3.1.1.1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1858" name="/cv3.1/cv3.1.1/cv3.1.1.1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="564520" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1859" name="/cv3.1/cv3.1.1/cv3.1.1.1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1860" name="Constant_24562" type="Const" version="opset1">
			<data element_type="i8" shape="2, 56, 1, 1" offset="564524" size="112" />
			<output>
				<port id="0" precision="I8">
					<dim>2</dim>
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1861" name="Convert_24563" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>2</dim>
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>2</dim>
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1862" name="Constant_24564" type="Const" version="opset1">
			<data element_type="f32" shape="2, 1, 1, 1" offset="564636" size="8" />
			<output>
				<port id="0" precision="FP32">
					<dim>2</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1863" name="/cv3.1/cv3.1.2/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>2</dim>
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1864" name="/cv3.1/cv3.1.2/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1865" name="head.cv3.1.2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="564644" size="8" />
			<output>
				<port id="0" precision="FP32" names="head.cv3.1.2.bias">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1866" name="Constant_1398" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1867" name="ShapeOf_1404" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1868" name="ShapeOf_1396" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1869" name="ShapeOf_1397" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1870" name="Constant_1399" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1871" name="Subtract_1400" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1872" name="Broadcast_1401" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1873" name="Concat_1405" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1874" name="Reshape_1406" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1875" name="classes1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="classes1">
					<dim>1</dim>
					<dim>2</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1876" name="features0" type="Identity" version="opset16">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="features0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1877" name="/cv3.0/cv3.0.0/cv3.0.0.0/conv/Conv/WithoutBiases/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="403908" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1878" name="/cv3.0/cv3.0.0/cv3.0.0.0/conv/Conv/WithoutBiases/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="564652" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1879" name="/cv3.0/cv3.0.0/cv3.0.0.0/conv/Conv/WithoutBiases/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="403908" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1880" name="/cv3.0/cv3.0.0/cv3.0.0.0/conv/Conv/WithoutBiases/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="564652" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1881" name="/cv3.0/cv3.0.0/cv3.0.0.0/conv/Conv/WithoutBiases/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1882" name="head.cv3.0.0.0.conv.weight" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 3, 3" offset="564908" size="2304" />
			<output>
				<port id="0" precision="FP32" names="head.cv3.0.0.0.conv.weight">
					<dim>64</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1883" name="Constant_905" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="547944" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1884" name="ShapeOf_906" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1885" name="Constant_903" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="547952" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1886" name="Constant_904" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="547960" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1887" name="VariadicSplit_907" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1888" name="Divide_908" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1889" name="Concat_909" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1890" name="Reshape_910" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1891" name="/cv3.0/cv3.0.0/cv3.0.0.0/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1, 3" offset="567212" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1892" name="/cv3.0/cv3.0.0/cv3.0.0.0/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1, 3" offset="567980" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1893" name="/cv3.0/cv3.0.0/cv3.0.0.0/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1, 3" offset="567212" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1894" name="/cv3.0/cv3.0.0/cv3.0.0.0/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1, 3" offset="567980" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1895" name="/cv3.0/cv3.0.0/cv3.0.0.0/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1896" name="/cv3.0/cv3.0.0/cv3.0.0.0/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1897" name="head.cv3.0.0.0.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="568748" size="256" />
			<output>
				<port id="0" precision="FP32" names="head.cv3.0.0.0.conv.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1898" name="Constant_952" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1899" name="ShapeOf_958" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1900" name="ShapeOf_950" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1901" name="ShapeOf_951" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1902" name="Constant_953" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1903" name="Subtract_954" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1904" name="Broadcast_955" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1905" name="Concat_959" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1906" name="Reshape_960" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1907" name="/cv3.0/cv3.0.0/cv3.0.0.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/cv3.0/cv3.0.0/cv3.0.0.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1908" name="/cv3.0/cv3.0.0/cv3.0.0.0/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/cv3.0/cv3.0.0/cv3.0.0.0/act/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1909" name="/cv3.0/cv3.0.0/cv3.0.0.0/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1910" name="/cv3.0/cv3.0.0/cv3.0.0.0/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="569004" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1911" name="/cv3.0/cv3.0.0/cv3.0.0.0/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1912" name="/cv3.0/cv3.0.0/cv3.0.0.0/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="569004" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1913" name="/cv3.0/cv3.0.0/cv3.0.0.0/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1914" name="Constant_24566" type="Const" version="opset1">
			<data element_type="i8" shape="64, 64, 1, 1" offset="569008" size="4096" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1915" name="Convert_24567" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1916" name="Constant_24568" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="573104" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1917" name="/cv3.0/cv3.0.0/cv3.0.0.1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1918" name="/cv3.0/cv3.0.0/cv3.0.0.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1919" name="head.cv3.0.0.1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="573360" size="256" />
			<output>
				<port id="0" precision="FP32" names="head.cv3.0.0.1.conv.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1920" name="Constant_970" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1921" name="ShapeOf_976" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1922" name="ShapeOf_968" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1923" name="ShapeOf_969" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1924" name="Constant_971" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1925" name="Subtract_972" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1926" name="Broadcast_973" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1927" name="Concat_977" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1928" name="Reshape_978" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1929" name="/cv3.0/cv3.0.0/cv3.0.0.1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/cv3.0/cv3.0.0/cv3.0.0.1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1930" name="/cv3.0/cv3.0.0/cv3.0.0.1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/cv3.0/cv3.0.0/cv3.0.0.1/act/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1931" name="/cv3.0/cv3.0.0/cv3.0.0.1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="403908" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1932" name="/cv3.0/cv3.0.0/cv3.0.0.1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="573616" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1933" name="/cv3.0/cv3.0.0/cv3.0.0.1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="403908" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1934" name="/cv3.0/cv3.0.0/cv3.0.0.1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="573616" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1935" name="/cv3.0/cv3.0.0/cv3.0.0.1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1936" name="head.cv3.0.1.0.conv.weight" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 3, 3" offset="573872" size="2304" />
			<output>
				<port id="0" precision="FP32" names="head.cv3.0.1.0.conv.weight">
					<dim>64</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1937" name="Constant_985" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="547944" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1938" name="ShapeOf_986" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1939" name="Constant_983" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="547952" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1940" name="Constant_984" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="547960" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1941" name="VariadicSplit_987" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1942" name="Divide_988" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1943" name="Concat_989" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1944" name="Reshape_990" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1945" name="/cv3.0/cv3.0.1/cv3.0.1.0/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1, 3" offset="576176" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1946" name="/cv3.0/cv3.0.1/cv3.0.1.0/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1, 3" offset="576944" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1947" name="/cv3.0/cv3.0.1/cv3.0.1.0/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1, 3" offset="576176" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1948" name="/cv3.0/cv3.0.1/cv3.0.1.0/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1, 3" offset="576944" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1949" name="/cv3.0/cv3.0.1/cv3.0.1.0/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1950" name="/cv3.0/cv3.0.1/cv3.0.1.0/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1951" name="head.cv3.0.1.0.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="577712" size="256" />
			<output>
				<port id="0" precision="FP32" names="head.cv3.0.1.0.conv.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1952" name="Constant_1032" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1953" name="ShapeOf_1038" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1954" name="ShapeOf_1030" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1955" name="ShapeOf_1031" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1956" name="Constant_1033" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1957" name="Subtract_1034" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1958" name="Broadcast_1035" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1959" name="Concat_1039" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1960" name="Reshape_1040" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1961" name="/cv3.0/cv3.0.1/cv3.0.1.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/cv3.0/cv3.0.1/cv3.0.1.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1962" name="/cv3.0/cv3.0.1/cv3.0.1.0/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/cv3.0/cv3.0.1/cv3.0.1.0/act/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1963" name="/cv3.0/cv3.0.1/cv3.0.1.0/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1964" name="/cv3.0/cv3.0.1/cv3.0.1.0/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="577968" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1965" name="/cv3.0/cv3.0.1/cv3.0.1.0/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1966" name="/cv3.0/cv3.0.1/cv3.0.1.0/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="577968" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1967" name="/cv3.0/cv3.0.1/cv3.0.1.0/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1968" name="Constant_24570" type="Const" version="opset1">
			<data element_type="i8" shape="64, 64, 1, 1" offset="577972" size="4096" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1969" name="Convert_24571" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1970" name="Constant_24572" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="582068" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1971" name="/cv3.0/cv3.0.1/cv3.0.1.1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1972" name="/cv3.0/cv3.0.1/cv3.0.1.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1973" name="head.cv3.0.1.1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="582324" size="256" />
			<output>
				<port id="0" precision="FP32" names="head.cv3.0.1.1.conv.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1974" name="Constant_1080" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1975" name="ShapeOf_1086" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1976" name="ShapeOf_1078" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1977" name="ShapeOf_1079" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1978" name="Constant_1081" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1979" name="Subtract_1082" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1980" name="Broadcast_1083" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1981" name="Concat_1087" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1982" name="Reshape_1088" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1983" name="/cv3.0/cv3.0.1/cv3.0.1.1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/cv3.0/cv3.0.1/cv3.0.1.1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1984" name="/cv3.0/cv3.0.1/cv3.0.1.1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/cv3.0/cv3.0.1/cv3.0.1.1/act/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1985" name="/cv3.0/cv3.0.1/cv3.0.1.1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1986" name="/cv3.0/cv3.0.1/cv3.0.1.1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="582580" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1987" name="/cv3.0/cv3.0.1/cv3.0.1.1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1988" name="/cv3.0/cv3.0.1/cv3.0.1.1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="582580" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1989" name="/cv3.0/cv3.0.1/cv3.0.1.1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1990" name="Constant_24574" type="Const" version="opset1">
			<data element_type="i8" shape="2, 64, 1, 1" offset="582584" size="128" />
			<output>
				<port id="0" precision="I8">
					<dim>2</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1991" name="Convert_24575" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>2</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>2</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1992" name="Constant_24576" type="Const" version="opset1">
			<data element_type="f32" shape="2, 1, 1, 1" offset="582712" size="8" />
			<output>
				<port id="0" precision="FP32">
					<dim>2</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1993" name="/cv3.0/cv3.0.2/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>2</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1994" name="/cv3.0/cv3.0.2/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1995" name="head.cv3.0.2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="582720" size="8" />
			<output>
				<port id="0" precision="FP32" names="head.cv3.0.2.bias">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1996" name="Constant_1112" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1997" name="ShapeOf_1118" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1998" name="ShapeOf_1110" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1999" name="ShapeOf_1111" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="2000" name="Constant_1113" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="2001" name="Subtract_1114" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="2002" name="Broadcast_1115" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="2003" name="Concat_1119" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="2004" name="Reshape_1120" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="2005" name="classes0" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="classes0">
					<dim>1</dim>
					<dim>2</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="2006" name="classes0/sink_port_0" type="Result" version="opset1" output_names="classes0">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
		</layer>
		<layer id="2007" name="features0/sink_port_0" type="Result" version="opset1" output_names="features0">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
		</layer>
		<layer id="2008" name="classes1/sink_port_0" type="Result" version="opset1" output_names="classes1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
		</layer>
		<layer id="2009" name="features1/sink_port_0" type="Result" version="opset1" output_names="features1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
		</layer>
		<layer id="2010" name="classes2/sink_port_0" type="Result" version="opset1" output_names="classes2">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
		</layer>
		<layer id="2011" name="features2/sink_port_0" type="Result" version="opset1" output_names="features2">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="1" to-port="0" />
		<edge from-layer="1" from-port="1" to-layer="6" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="6" to-port="1" />
		<edge from-layer="3" from-port="0" to-layer="6" to-port="2" />
		<edge from-layer="4" from-port="0" to-layer="6" to-port="3" />
		<edge from-layer="5" from-port="0" to-layer="6" to-port="4" />
		<edge from-layer="6" from-port="5" to-layer="8" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="8" to-port="1" />
		<edge from-layer="8" from-port="2" to-layer="13" to-port="0" />
		<edge from-layer="9" from-port="0" to-layer="10" to-port="0" />
		<edge from-layer="10" from-port="1" to-layer="12" to-port="0" />
		<edge from-layer="11" from-port="0" to-layer="12" to-port="1" />
		<edge from-layer="12" from-port="2" to-layer="13" to-port="1" />
		<edge from-layer="13" from-port="2" to-layer="17" to-port="0" />
		<edge from-layer="13" from-port="2" to-layer="24" to-port="0" />
		<edge from-layer="14" from-port="0" to-layer="16" to-port="0" />
		<edge from-layer="14" from-port="0" to-layer="23" to-port="0" />
		<edge from-layer="15" from-port="0" to-layer="21" to-port="0" />
		<edge from-layer="15" from-port="0" to-layer="22" to-port="0" />
		<edge from-layer="16" from-port="1" to-layer="22" to-port="1" />
		<edge from-layer="17" from-port="1" to-layer="18" to-port="0" />
		<edge from-layer="18" from-port="1" to-layer="20" to-port="0" />
		<edge from-layer="19" from-port="0" to-layer="20" to-port="1" />
		<edge from-layer="20" from-port="2" to-layer="21" to-port="1" />
		<edge from-layer="21" from-port="2" to-layer="22" to-port="2" />
		<edge from-layer="22" from-port="3" to-layer="23" to-port="1" />
		<edge from-layer="23" from-port="2" to-layer="24" to-port="1" />
		<edge from-layer="24" from-port="2" to-layer="25" to-port="0" />
		<edge from-layer="25" from-port="1" to-layer="30" to-port="0" />
		<edge from-layer="26" from-port="0" to-layer="30" to-port="1" />
		<edge from-layer="27" from-port="0" to-layer="30" to-port="2" />
		<edge from-layer="28" from-port="0" to-layer="30" to-port="3" />
		<edge from-layer="29" from-port="0" to-layer="30" to-port="4" />
		<edge from-layer="30" from-port="5" to-layer="35" to-port="0" />
		<edge from-layer="31" from-port="0" to-layer="32" to-port="0" />
		<edge from-layer="32" from-port="1" to-layer="34" to-port="0" />
		<edge from-layer="33" from-port="0" to-layer="34" to-port="1" />
		<edge from-layer="34" from-port="2" to-layer="35" to-port="1" />
		<edge from-layer="35" from-port="2" to-layer="39" to-port="0" />
		<edge from-layer="35" from-port="2" to-layer="46" to-port="0" />
		<edge from-layer="36" from-port="0" to-layer="38" to-port="0" />
		<edge from-layer="36" from-port="0" to-layer="45" to-port="0" />
		<edge from-layer="37" from-port="0" to-layer="43" to-port="0" />
		<edge from-layer="37" from-port="0" to-layer="44" to-port="0" />
		<edge from-layer="38" from-port="1" to-layer="44" to-port="1" />
		<edge from-layer="39" from-port="1" to-layer="40" to-port="0" />
		<edge from-layer="40" from-port="1" to-layer="42" to-port="0" />
		<edge from-layer="41" from-port="0" to-layer="42" to-port="1" />
		<edge from-layer="42" from-port="2" to-layer="43" to-port="1" />
		<edge from-layer="43" from-port="2" to-layer="44" to-port="2" />
		<edge from-layer="44" from-port="3" to-layer="45" to-port="1" />
		<edge from-layer="45" from-port="2" to-layer="46" to-port="1" />
		<edge from-layer="46" from-port="2" to-layer="47" to-port="0" />
		<edge from-layer="47" from-port="1" to-layer="52" to-port="0" />
		<edge from-layer="48" from-port="0" to-layer="52" to-port="1" />
		<edge from-layer="49" from-port="0" to-layer="52" to-port="2" />
		<edge from-layer="50" from-port="0" to-layer="52" to-port="3" />
		<edge from-layer="51" from-port="0" to-layer="52" to-port="4" />
		<edge from-layer="52" from-port="5" to-layer="57" to-port="0" />
		<edge from-layer="52" from-port="5" to-layer="79" to-port="0" />
		<edge from-layer="53" from-port="0" to-layer="54" to-port="0" />
		<edge from-layer="54" from-port="1" to-layer="56" to-port="0" />
		<edge from-layer="55" from-port="0" to-layer="56" to-port="1" />
		<edge from-layer="56" from-port="2" to-layer="57" to-port="1" />
		<edge from-layer="57" from-port="2" to-layer="61" to-port="0" />
		<edge from-layer="57" from-port="2" to-layer="68" to-port="0" />
		<edge from-layer="58" from-port="0" to-layer="60" to-port="0" />
		<edge from-layer="58" from-port="0" to-layer="67" to-port="0" />
		<edge from-layer="59" from-port="0" to-layer="65" to-port="0" />
		<edge from-layer="59" from-port="0" to-layer="66" to-port="0" />
		<edge from-layer="60" from-port="1" to-layer="66" to-port="1" />
		<edge from-layer="61" from-port="1" to-layer="62" to-port="0" />
		<edge from-layer="62" from-port="1" to-layer="64" to-port="0" />
		<edge from-layer="63" from-port="0" to-layer="64" to-port="1" />
		<edge from-layer="64" from-port="2" to-layer="65" to-port="1" />
		<edge from-layer="65" from-port="2" to-layer="66" to-port="2" />
		<edge from-layer="66" from-port="3" to-layer="67" to-port="1" />
		<edge from-layer="67" from-port="2" to-layer="68" to-port="1" />
		<edge from-layer="68" from-port="2" to-layer="69" to-port="0" />
		<edge from-layer="69" from-port="1" to-layer="74" to-port="0" />
		<edge from-layer="70" from-port="0" to-layer="74" to-port="1" />
		<edge from-layer="71" from-port="0" to-layer="74" to-port="2" />
		<edge from-layer="72" from-port="0" to-layer="74" to-port="3" />
		<edge from-layer="73" from-port="0" to-layer="74" to-port="4" />
		<edge from-layer="74" from-port="5" to-layer="147" to-port="0" />
		<edge from-layer="75" from-port="0" to-layer="76" to-port="0" />
		<edge from-layer="76" from-port="1" to-layer="78" to-port="0" />
		<edge from-layer="77" from-port="0" to-layer="78" to-port="1" />
		<edge from-layer="78" from-port="2" to-layer="79" to-port="1" />
		<edge from-layer="79" from-port="2" to-layer="83" to-port="0" />
		<edge from-layer="79" from-port="2" to-layer="90" to-port="0" />
		<edge from-layer="80" from-port="0" to-layer="82" to-port="0" />
		<edge from-layer="80" from-port="0" to-layer="89" to-port="0" />
		<edge from-layer="81" from-port="0" to-layer="87" to-port="0" />
		<edge from-layer="81" from-port="0" to-layer="88" to-port="0" />
		<edge from-layer="82" from-port="1" to-layer="88" to-port="1" />
		<edge from-layer="83" from-port="1" to-layer="84" to-port="0" />
		<edge from-layer="84" from-port="1" to-layer="86" to-port="0" />
		<edge from-layer="85" from-port="0" to-layer="86" to-port="1" />
		<edge from-layer="86" from-port="2" to-layer="87" to-port="1" />
		<edge from-layer="87" from-port="2" to-layer="88" to-port="2" />
		<edge from-layer="88" from-port="3" to-layer="89" to-port="1" />
		<edge from-layer="89" from-port="2" to-layer="90" to-port="1" />
		<edge from-layer="90" from-port="2" to-layer="91" to-port="0" />
		<edge from-layer="91" from-port="1" to-layer="96" to-port="0" />
		<edge from-layer="92" from-port="0" to-layer="96" to-port="1" />
		<edge from-layer="93" from-port="0" to-layer="96" to-port="2" />
		<edge from-layer="94" from-port="0" to-layer="96" to-port="3" />
		<edge from-layer="95" from-port="0" to-layer="96" to-port="4" />
		<edge from-layer="96" from-port="5" to-layer="141" to-port="0" />
		<edge from-layer="96" from-port="5" to-layer="101" to-port="0" />
		<edge from-layer="96" from-port="5" to-layer="147" to-port="1" />
		<edge from-layer="97" from-port="0" to-layer="98" to-port="0" />
		<edge from-layer="98" from-port="1" to-layer="100" to-port="0" />
		<edge from-layer="99" from-port="0" to-layer="100" to-port="1" />
		<edge from-layer="100" from-port="2" to-layer="101" to-port="1" />
		<edge from-layer="101" from-port="2" to-layer="105" to-port="0" />
		<edge from-layer="101" from-port="2" to-layer="112" to-port="0" />
		<edge from-layer="102" from-port="0" to-layer="104" to-port="0" />
		<edge from-layer="102" from-port="0" to-layer="111" to-port="0" />
		<edge from-layer="103" from-port="0" to-layer="109" to-port="0" />
		<edge from-layer="103" from-port="0" to-layer="110" to-port="0" />
		<edge from-layer="104" from-port="1" to-layer="110" to-port="1" />
		<edge from-layer="105" from-port="1" to-layer="106" to-port="0" />
		<edge from-layer="106" from-port="1" to-layer="108" to-port="0" />
		<edge from-layer="107" from-port="0" to-layer="108" to-port="1" />
		<edge from-layer="108" from-port="2" to-layer="109" to-port="1" />
		<edge from-layer="109" from-port="2" to-layer="110" to-port="2" />
		<edge from-layer="110" from-port="3" to-layer="111" to-port="1" />
		<edge from-layer="111" from-port="2" to-layer="112" to-port="1" />
		<edge from-layer="112" from-port="2" to-layer="113" to-port="0" />
		<edge from-layer="113" from-port="1" to-layer="118" to-port="0" />
		<edge from-layer="114" from-port="0" to-layer="118" to-port="1" />
		<edge from-layer="115" from-port="0" to-layer="118" to-port="2" />
		<edge from-layer="116" from-port="0" to-layer="118" to-port="3" />
		<edge from-layer="117" from-port="0" to-layer="118" to-port="4" />
		<edge from-layer="118" from-port="5" to-layer="123" to-port="0" />
		<edge from-layer="119" from-port="0" to-layer="120" to-port="0" />
		<edge from-layer="120" from-port="1" to-layer="122" to-port="0" />
		<edge from-layer="121" from-port="0" to-layer="122" to-port="1" />
		<edge from-layer="122" from-port="2" to-layer="123" to-port="1" />
		<edge from-layer="123" from-port="2" to-layer="134" to-port="0" />
		<edge from-layer="123" from-port="2" to-layer="127" to-port="0" />
		<edge from-layer="124" from-port="0" to-layer="133" to-port="0" />
		<edge from-layer="124" from-port="0" to-layer="126" to-port="0" />
		<edge from-layer="125" from-port="0" to-layer="131" to-port="0" />
		<edge from-layer="125" from-port="0" to-layer="132" to-port="0" />
		<edge from-layer="126" from-port="1" to-layer="132" to-port="1" />
		<edge from-layer="127" from-port="1" to-layer="128" to-port="0" />
		<edge from-layer="128" from-port="1" to-layer="130" to-port="0" />
		<edge from-layer="129" from-port="0" to-layer="130" to-port="1" />
		<edge from-layer="130" from-port="2" to-layer="131" to-port="1" />
		<edge from-layer="131" from-port="2" to-layer="132" to-port="2" />
		<edge from-layer="132" from-port="3" to-layer="133" to-port="1" />
		<edge from-layer="133" from-port="2" to-layer="134" to-port="1" />
		<edge from-layer="134" from-port="2" to-layer="135" to-port="0" />
		<edge from-layer="135" from-port="1" to-layer="140" to-port="0" />
		<edge from-layer="136" from-port="0" to-layer="140" to-port="1" />
		<edge from-layer="137" from-port="0" to-layer="140" to-port="2" />
		<edge from-layer="138" from-port="0" to-layer="140" to-port="3" />
		<edge from-layer="139" from-port="0" to-layer="140" to-port="4" />
		<edge from-layer="140" from-port="5" to-layer="141" to-port="1" />
		<edge from-layer="141" from-port="2" to-layer="146" to-port="0" />
		<edge from-layer="142" from-port="0" to-layer="146" to-port="1" />
		<edge from-layer="143" from-port="0" to-layer="146" to-port="2" />
		<edge from-layer="144" from-port="0" to-layer="146" to-port="3" />
		<edge from-layer="145" from-port="0" to-layer="146" to-port="4" />
		<edge from-layer="146" from-port="5" to-layer="147" to-port="2" />
		<edge from-layer="147" from-port="3" to-layer="152" to-port="0" />
		<edge from-layer="148" from-port="0" to-layer="149" to-port="0" />
		<edge from-layer="149" from-port="1" to-layer="151" to-port="0" />
		<edge from-layer="150" from-port="0" to-layer="151" to-port="1" />
		<edge from-layer="151" from-port="2" to-layer="152" to-port="1" />
		<edge from-layer="152" from-port="2" to-layer="163" to-port="0" />
		<edge from-layer="152" from-port="2" to-layer="156" to-port="0" />
		<edge from-layer="153" from-port="0" to-layer="155" to-port="0" />
		<edge from-layer="153" from-port="0" to-layer="162" to-port="0" />
		<edge from-layer="154" from-port="0" to-layer="160" to-port="0" />
		<edge from-layer="154" from-port="0" to-layer="161" to-port="0" />
		<edge from-layer="155" from-port="1" to-layer="161" to-port="1" />
		<edge from-layer="156" from-port="1" to-layer="157" to-port="0" />
		<edge from-layer="157" from-port="1" to-layer="159" to-port="0" />
		<edge from-layer="158" from-port="0" to-layer="159" to-port="1" />
		<edge from-layer="159" from-port="2" to-layer="160" to-port="1" />
		<edge from-layer="160" from-port="2" to-layer="161" to-port="2" />
		<edge from-layer="161" from-port="3" to-layer="162" to-port="1" />
		<edge from-layer="162" from-port="2" to-layer="163" to-port="1" />
		<edge from-layer="163" from-port="2" to-layer="164" to-port="0" />
		<edge from-layer="164" from-port="1" to-layer="169" to-port="0" />
		<edge from-layer="165" from-port="0" to-layer="169" to-port="1" />
		<edge from-layer="166" from-port="0" to-layer="169" to-port="2" />
		<edge from-layer="167" from-port="0" to-layer="169" to-port="3" />
		<edge from-layer="168" from-port="0" to-layer="169" to-port="4" />
		<edge from-layer="169" from-port="5" to-layer="174" to-port="0" />
		<edge from-layer="170" from-port="0" to-layer="171" to-port="0" />
		<edge from-layer="171" from-port="1" to-layer="173" to-port="0" />
		<edge from-layer="172" from-port="0" to-layer="173" to-port="1" />
		<edge from-layer="173" from-port="2" to-layer="174" to-port="1" />
		<edge from-layer="174" from-port="2" to-layer="178" to-port="0" />
		<edge from-layer="174" from-port="2" to-layer="185" to-port="0" />
		<edge from-layer="175" from-port="0" to-layer="184" to-port="0" />
		<edge from-layer="175" from-port="0" to-layer="177" to-port="0" />
		<edge from-layer="176" from-port="0" to-layer="182" to-port="0" />
		<edge from-layer="176" from-port="0" to-layer="183" to-port="0" />
		<edge from-layer="177" from-port="1" to-layer="183" to-port="1" />
		<edge from-layer="178" from-port="1" to-layer="179" to-port="0" />
		<edge from-layer="179" from-port="1" to-layer="181" to-port="0" />
		<edge from-layer="180" from-port="0" to-layer="181" to-port="1" />
		<edge from-layer="181" from-port="2" to-layer="182" to-port="1" />
		<edge from-layer="182" from-port="2" to-layer="183" to-port="2" />
		<edge from-layer="183" from-port="3" to-layer="184" to-port="1" />
		<edge from-layer="184" from-port="2" to-layer="185" to-port="1" />
		<edge from-layer="185" from-port="2" to-layer="186" to-port="0" />
		<edge from-layer="186" from-port="1" to-layer="191" to-port="0" />
		<edge from-layer="187" from-port="0" to-layer="191" to-port="1" />
		<edge from-layer="188" from-port="0" to-layer="191" to-port="2" />
		<edge from-layer="189" from-port="0" to-layer="191" to-port="3" />
		<edge from-layer="190" from-port="0" to-layer="191" to-port="4" />
		<edge from-layer="191" from-port="5" to-layer="218" to-port="0" />
		<edge from-layer="191" from-port="5" to-layer="196" to-port="0" />
		<edge from-layer="192" from-port="0" to-layer="193" to-port="0" />
		<edge from-layer="193" from-port="1" to-layer="195" to-port="0" />
		<edge from-layer="194" from-port="0" to-layer="195" to-port="1" />
		<edge from-layer="195" from-port="2" to-layer="196" to-port="1" />
		<edge from-layer="196" from-port="2" to-layer="200" to-port="0" />
		<edge from-layer="196" from-port="2" to-layer="207" to-port="0" />
		<edge from-layer="197" from-port="0" to-layer="206" to-port="0" />
		<edge from-layer="197" from-port="0" to-layer="199" to-port="0" />
		<edge from-layer="198" from-port="0" to-layer="204" to-port="0" />
		<edge from-layer="198" from-port="0" to-layer="205" to-port="0" />
		<edge from-layer="199" from-port="1" to-layer="205" to-port="1" />
		<edge from-layer="200" from-port="1" to-layer="201" to-port="0" />
		<edge from-layer="201" from-port="1" to-layer="203" to-port="0" />
		<edge from-layer="202" from-port="0" to-layer="203" to-port="1" />
		<edge from-layer="203" from-port="2" to-layer="204" to-port="1" />
		<edge from-layer="204" from-port="2" to-layer="205" to-port="2" />
		<edge from-layer="205" from-port="3" to-layer="206" to-port="1" />
		<edge from-layer="206" from-port="2" to-layer="207" to-port="1" />
		<edge from-layer="207" from-port="2" to-layer="208" to-port="0" />
		<edge from-layer="208" from-port="1" to-layer="213" to-port="0" />
		<edge from-layer="209" from-port="0" to-layer="213" to-port="1" />
		<edge from-layer="210" from-port="0" to-layer="213" to-port="2" />
		<edge from-layer="211" from-port="0" to-layer="213" to-port="3" />
		<edge from-layer="212" from-port="0" to-layer="213" to-port="4" />
		<edge from-layer="213" from-port="5" to-layer="286" to-port="0" />
		<edge from-layer="214" from-port="0" to-layer="215" to-port="0" />
		<edge from-layer="215" from-port="1" to-layer="217" to-port="0" />
		<edge from-layer="216" from-port="0" to-layer="217" to-port="1" />
		<edge from-layer="217" from-port="2" to-layer="218" to-port="1" />
		<edge from-layer="218" from-port="2" to-layer="229" to-port="0" />
		<edge from-layer="218" from-port="2" to-layer="222" to-port="0" />
		<edge from-layer="219" from-port="0" to-layer="221" to-port="0" />
		<edge from-layer="219" from-port="0" to-layer="228" to-port="0" />
		<edge from-layer="220" from-port="0" to-layer="226" to-port="0" />
		<edge from-layer="220" from-port="0" to-layer="227" to-port="0" />
		<edge from-layer="221" from-port="1" to-layer="227" to-port="1" />
		<edge from-layer="222" from-port="1" to-layer="223" to-port="0" />
		<edge from-layer="223" from-port="1" to-layer="225" to-port="0" />
		<edge from-layer="224" from-port="0" to-layer="225" to-port="1" />
		<edge from-layer="225" from-port="2" to-layer="226" to-port="1" />
		<edge from-layer="226" from-port="2" to-layer="227" to-port="2" />
		<edge from-layer="227" from-port="3" to-layer="228" to-port="1" />
		<edge from-layer="228" from-port="2" to-layer="229" to-port="1" />
		<edge from-layer="229" from-port="2" to-layer="230" to-port="0" />
		<edge from-layer="230" from-port="1" to-layer="235" to-port="0" />
		<edge from-layer="231" from-port="0" to-layer="235" to-port="1" />
		<edge from-layer="232" from-port="0" to-layer="235" to-port="2" />
		<edge from-layer="233" from-port="0" to-layer="235" to-port="3" />
		<edge from-layer="234" from-port="0" to-layer="235" to-port="4" />
		<edge from-layer="235" from-port="5" to-layer="280" to-port="0" />
		<edge from-layer="235" from-port="5" to-layer="286" to-port="1" />
		<edge from-layer="235" from-port="5" to-layer="240" to-port="0" />
		<edge from-layer="236" from-port="0" to-layer="237" to-port="0" />
		<edge from-layer="237" from-port="1" to-layer="239" to-port="0" />
		<edge from-layer="238" from-port="0" to-layer="239" to-port="1" />
		<edge from-layer="239" from-port="2" to-layer="240" to-port="1" />
		<edge from-layer="240" from-port="2" to-layer="244" to-port="0" />
		<edge from-layer="240" from-port="2" to-layer="251" to-port="0" />
		<edge from-layer="241" from-port="0" to-layer="243" to-port="0" />
		<edge from-layer="241" from-port="0" to-layer="250" to-port="0" />
		<edge from-layer="242" from-port="0" to-layer="248" to-port="0" />
		<edge from-layer="242" from-port="0" to-layer="249" to-port="0" />
		<edge from-layer="243" from-port="1" to-layer="249" to-port="1" />
		<edge from-layer="244" from-port="1" to-layer="245" to-port="0" />
		<edge from-layer="245" from-port="1" to-layer="247" to-port="0" />
		<edge from-layer="246" from-port="0" to-layer="247" to-port="1" />
		<edge from-layer="247" from-port="2" to-layer="248" to-port="1" />
		<edge from-layer="248" from-port="2" to-layer="249" to-port="2" />
		<edge from-layer="249" from-port="3" to-layer="250" to-port="1" />
		<edge from-layer="250" from-port="2" to-layer="251" to-port="1" />
		<edge from-layer="251" from-port="2" to-layer="252" to-port="0" />
		<edge from-layer="252" from-port="1" to-layer="257" to-port="0" />
		<edge from-layer="253" from-port="0" to-layer="257" to-port="1" />
		<edge from-layer="254" from-port="0" to-layer="257" to-port="2" />
		<edge from-layer="255" from-port="0" to-layer="257" to-port="3" />
		<edge from-layer="256" from-port="0" to-layer="257" to-port="4" />
		<edge from-layer="257" from-port="5" to-layer="262" to-port="0" />
		<edge from-layer="258" from-port="0" to-layer="259" to-port="0" />
		<edge from-layer="259" from-port="1" to-layer="261" to-port="0" />
		<edge from-layer="260" from-port="0" to-layer="261" to-port="1" />
		<edge from-layer="261" from-port="2" to-layer="262" to-port="1" />
		<edge from-layer="262" from-port="2" to-layer="266" to-port="0" />
		<edge from-layer="262" from-port="2" to-layer="273" to-port="0" />
		<edge from-layer="263" from-port="0" to-layer="265" to-port="0" />
		<edge from-layer="263" from-port="0" to-layer="272" to-port="0" />
		<edge from-layer="264" from-port="0" to-layer="270" to-port="0" />
		<edge from-layer="264" from-port="0" to-layer="271" to-port="0" />
		<edge from-layer="265" from-port="1" to-layer="271" to-port="1" />
		<edge from-layer="266" from-port="1" to-layer="267" to-port="0" />
		<edge from-layer="267" from-port="1" to-layer="269" to-port="0" />
		<edge from-layer="268" from-port="0" to-layer="269" to-port="1" />
		<edge from-layer="269" from-port="2" to-layer="270" to-port="1" />
		<edge from-layer="270" from-port="2" to-layer="271" to-port="2" />
		<edge from-layer="271" from-port="3" to-layer="272" to-port="1" />
		<edge from-layer="272" from-port="2" to-layer="273" to-port="1" />
		<edge from-layer="273" from-port="2" to-layer="274" to-port="0" />
		<edge from-layer="274" from-port="1" to-layer="279" to-port="0" />
		<edge from-layer="275" from-port="0" to-layer="279" to-port="1" />
		<edge from-layer="276" from-port="0" to-layer="279" to-port="2" />
		<edge from-layer="277" from-port="0" to-layer="279" to-port="3" />
		<edge from-layer="278" from-port="0" to-layer="279" to-port="4" />
		<edge from-layer="279" from-port="5" to-layer="280" to-port="1" />
		<edge from-layer="280" from-port="2" to-layer="285" to-port="0" />
		<edge from-layer="281" from-port="0" to-layer="285" to-port="1" />
		<edge from-layer="282" from-port="0" to-layer="285" to-port="2" />
		<edge from-layer="283" from-port="0" to-layer="285" to-port="3" />
		<edge from-layer="284" from-port="0" to-layer="285" to-port="4" />
		<edge from-layer="285" from-port="5" to-layer="286" to-port="2" />
		<edge from-layer="286" from-port="3" to-layer="291" to-port="0" />
		<edge from-layer="287" from-port="0" to-layer="288" to-port="0" />
		<edge from-layer="288" from-port="1" to-layer="290" to-port="0" />
		<edge from-layer="289" from-port="0" to-layer="290" to-port="1" />
		<edge from-layer="290" from-port="2" to-layer="291" to-port="1" />
		<edge from-layer="291" from-port="2" to-layer="295" to-port="0" />
		<edge from-layer="291" from-port="2" to-layer="302" to-port="0" />
		<edge from-layer="292" from-port="0" to-layer="294" to-port="0" />
		<edge from-layer="292" from-port="0" to-layer="301" to-port="0" />
		<edge from-layer="293" from-port="0" to-layer="299" to-port="0" />
		<edge from-layer="293" from-port="0" to-layer="300" to-port="0" />
		<edge from-layer="294" from-port="1" to-layer="300" to-port="1" />
		<edge from-layer="295" from-port="1" to-layer="296" to-port="0" />
		<edge from-layer="296" from-port="1" to-layer="298" to-port="0" />
		<edge from-layer="297" from-port="0" to-layer="298" to-port="1" />
		<edge from-layer="298" from-port="2" to-layer="299" to-port="1" />
		<edge from-layer="299" from-port="2" to-layer="300" to-port="2" />
		<edge from-layer="300" from-port="3" to-layer="301" to-port="1" />
		<edge from-layer="301" from-port="2" to-layer="302" to-port="1" />
		<edge from-layer="302" from-port="2" to-layer="303" to-port="0" />
		<edge from-layer="303" from-port="1" to-layer="308" to-port="0" />
		<edge from-layer="304" from-port="0" to-layer="308" to-port="1" />
		<edge from-layer="305" from-port="0" to-layer="308" to-port="2" />
		<edge from-layer="306" from-port="0" to-layer="308" to-port="3" />
		<edge from-layer="307" from-port="0" to-layer="308" to-port="4" />
		<edge from-layer="308" from-port="5" to-layer="313" to-port="0" />
		<edge from-layer="308" from-port="5" to-layer="1115" to-port="0" />
		<edge from-layer="308" from-port="5" to-layer="329" to-port="0" />
		<edge from-layer="309" from-port="0" to-layer="310" to-port="0" />
		<edge from-layer="310" from-port="1" to-layer="312" to-port="0" />
		<edge from-layer="311" from-port="0" to-layer="312" to-port="1" />
		<edge from-layer="312" from-port="2" to-layer="313" to-port="1" />
		<edge from-layer="313" from-port="2" to-layer="317" to-port="0" />
		<edge from-layer="313" from-port="2" to-layer="324" to-port="0" />
		<edge from-layer="314" from-port="0" to-layer="316" to-port="0" />
		<edge from-layer="314" from-port="0" to-layer="323" to-port="0" />
		<edge from-layer="315" from-port="0" to-layer="321" to-port="0" />
		<edge from-layer="315" from-port="0" to-layer="322" to-port="0" />
		<edge from-layer="316" from-port="1" to-layer="322" to-port="1" />
		<edge from-layer="317" from-port="1" to-layer="318" to-port="0" />
		<edge from-layer="318" from-port="1" to-layer="320" to-port="0" />
		<edge from-layer="319" from-port="0" to-layer="320" to-port="1" />
		<edge from-layer="320" from-port="2" to-layer="321" to-port="1" />
		<edge from-layer="321" from-port="2" to-layer="322" to-port="2" />
		<edge from-layer="322" from-port="3" to-layer="323" to-port="1" />
		<edge from-layer="323" from-port="2" to-layer="324" to-port="1" />
		<edge from-layer="324" from-port="2" to-layer="1104" to-port="0" />
		<edge from-layer="325" from-port="0" to-layer="326" to-port="0" />
		<edge from-layer="326" from-port="1" to-layer="328" to-port="0" />
		<edge from-layer="327" from-port="0" to-layer="328" to-port="1" />
		<edge from-layer="328" from-port="2" to-layer="329" to-port="1" />
		<edge from-layer="329" from-port="2" to-layer="340" to-port="0" />
		<edge from-layer="329" from-port="2" to-layer="333" to-port="0" />
		<edge from-layer="330" from-port="0" to-layer="339" to-port="0" />
		<edge from-layer="330" from-port="0" to-layer="332" to-port="0" />
		<edge from-layer="331" from-port="0" to-layer="337" to-port="0" />
		<edge from-layer="331" from-port="0" to-layer="338" to-port="0" />
		<edge from-layer="332" from-port="1" to-layer="338" to-port="1" />
		<edge from-layer="333" from-port="1" to-layer="334" to-port="0" />
		<edge from-layer="334" from-port="1" to-layer="336" to-port="0" />
		<edge from-layer="335" from-port="0" to-layer="336" to-port="1" />
		<edge from-layer="336" from-port="2" to-layer="337" to-port="1" />
		<edge from-layer="337" from-port="2" to-layer="338" to-port="2" />
		<edge from-layer="338" from-port="3" to-layer="339" to-port="1" />
		<edge from-layer="339" from-port="2" to-layer="340" to-port="1" />
		<edge from-layer="340" from-port="2" to-layer="341" to-port="0" />
		<edge from-layer="341" from-port="1" to-layer="346" to-port="0" />
		<edge from-layer="342" from-port="0" to-layer="346" to-port="1" />
		<edge from-layer="343" from-port="0" to-layer="346" to-port="2" />
		<edge from-layer="344" from-port="0" to-layer="346" to-port="3" />
		<edge from-layer="345" from-port="0" to-layer="346" to-port="4" />
		<edge from-layer="346" from-port="5" to-layer="351" to-port="0" />
		<edge from-layer="346" from-port="5" to-layer="373" to-port="0" />
		<edge from-layer="347" from-port="0" to-layer="348" to-port="0" />
		<edge from-layer="348" from-port="1" to-layer="350" to-port="0" />
		<edge from-layer="349" from-port="0" to-layer="350" to-port="1" />
		<edge from-layer="350" from-port="2" to-layer="351" to-port="1" />
		<edge from-layer="351" from-port="2" to-layer="355" to-port="0" />
		<edge from-layer="351" from-port="2" to-layer="362" to-port="0" />
		<edge from-layer="352" from-port="0" to-layer="354" to-port="0" />
		<edge from-layer="352" from-port="0" to-layer="361" to-port="0" />
		<edge from-layer="353" from-port="0" to-layer="359" to-port="0" />
		<edge from-layer="353" from-port="0" to-layer="360" to-port="0" />
		<edge from-layer="354" from-port="1" to-layer="360" to-port="1" />
		<edge from-layer="355" from-port="1" to-layer="356" to-port="0" />
		<edge from-layer="356" from-port="1" to-layer="358" to-port="0" />
		<edge from-layer="357" from-port="0" to-layer="358" to-port="1" />
		<edge from-layer="358" from-port="2" to-layer="359" to-port="1" />
		<edge from-layer="359" from-port="2" to-layer="360" to-port="2" />
		<edge from-layer="360" from-port="3" to-layer="361" to-port="1" />
		<edge from-layer="361" from-port="2" to-layer="362" to-port="1" />
		<edge from-layer="362" from-port="2" to-layer="363" to-port="0" />
		<edge from-layer="363" from-port="1" to-layer="368" to-port="0" />
		<edge from-layer="364" from-port="0" to-layer="368" to-port="1" />
		<edge from-layer="365" from-port="0" to-layer="368" to-port="2" />
		<edge from-layer="366" from-port="0" to-layer="368" to-port="3" />
		<edge from-layer="367" from-port="0" to-layer="368" to-port="4" />
		<edge from-layer="368" from-port="5" to-layer="558" to-port="0" />
		<edge from-layer="369" from-port="0" to-layer="370" to-port="0" />
		<edge from-layer="370" from-port="1" to-layer="372" to-port="0" />
		<edge from-layer="371" from-port="0" to-layer="372" to-port="1" />
		<edge from-layer="372" from-port="2" to-layer="373" to-port="1" />
		<edge from-layer="373" from-port="2" to-layer="377" to-port="0" />
		<edge from-layer="373" from-port="2" to-layer="384" to-port="0" />
		<edge from-layer="374" from-port="0" to-layer="376" to-port="0" />
		<edge from-layer="374" from-port="0" to-layer="383" to-port="0" />
		<edge from-layer="375" from-port="0" to-layer="382" to-port="0" />
		<edge from-layer="375" from-port="0" to-layer="381" to-port="0" />
		<edge from-layer="376" from-port="1" to-layer="382" to-port="1" />
		<edge from-layer="377" from-port="1" to-layer="378" to-port="0" />
		<edge from-layer="378" from-port="1" to-layer="380" to-port="0" />
		<edge from-layer="379" from-port="0" to-layer="380" to-port="1" />
		<edge from-layer="380" from-port="2" to-layer="381" to-port="1" />
		<edge from-layer="381" from-port="2" to-layer="382" to-port="2" />
		<edge from-layer="382" from-port="3" to-layer="383" to-port="1" />
		<edge from-layer="383" from-port="2" to-layer="384" to-port="1" />
		<edge from-layer="384" from-port="2" to-layer="385" to-port="0" />
		<edge from-layer="385" from-port="1" to-layer="390" to-port="0" />
		<edge from-layer="386" from-port="0" to-layer="390" to-port="1" />
		<edge from-layer="387" from-port="0" to-layer="390" to-port="2" />
		<edge from-layer="388" from-port="0" to-layer="390" to-port="3" />
		<edge from-layer="389" from-port="0" to-layer="390" to-port="4" />
		<edge from-layer="390" from-port="5" to-layer="395" to-port="0" />
		<edge from-layer="390" from-port="5" to-layer="517" to-port="0" />
		<edge from-layer="390" from-port="5" to-layer="558" to-port="1" />
		<edge from-layer="391" from-port="0" to-layer="392" to-port="0" />
		<edge from-layer="392" from-port="1" to-layer="394" to-port="0" />
		<edge from-layer="393" from-port="0" to-layer="394" to-port="1" />
		<edge from-layer="394" from-port="2" to-layer="395" to-port="1" />
		<edge from-layer="395" from-port="2" to-layer="406" to-port="0" />
		<edge from-layer="395" from-port="2" to-layer="399" to-port="0" />
		<edge from-layer="396" from-port="0" to-layer="405" to-port="0" />
		<edge from-layer="396" from-port="0" to-layer="398" to-port="0" />
		<edge from-layer="397" from-port="0" to-layer="403" to-port="0" />
		<edge from-layer="397" from-port="0" to-layer="404" to-port="0" />
		<edge from-layer="398" from-port="1" to-layer="404" to-port="1" />
		<edge from-layer="399" from-port="1" to-layer="400" to-port="0" />
		<edge from-layer="400" from-port="1" to-layer="402" to-port="0" />
		<edge from-layer="401" from-port="0" to-layer="402" to-port="1" />
		<edge from-layer="402" from-port="2" to-layer="403" to-port="1" />
		<edge from-layer="403" from-port="2" to-layer="404" to-port="2" />
		<edge from-layer="404" from-port="3" to-layer="405" to-port="1" />
		<edge from-layer="405" from-port="2" to-layer="406" to-port="1" />
		<edge from-layer="406" from-port="2" to-layer="407" to-port="0" />
		<edge from-layer="407" from-port="1" to-layer="412" to-port="0" />
		<edge from-layer="408" from-port="0" to-layer="412" to-port="1" />
		<edge from-layer="409" from-port="0" to-layer="412" to-port="2" />
		<edge from-layer="410" from-port="0" to-layer="412" to-port="3" />
		<edge from-layer="411" from-port="0" to-layer="412" to-port="4" />
		<edge from-layer="412" from-port="5" to-layer="417" to-port="0" />
		<edge from-layer="412" from-port="5" to-layer="457" to-port="0" />
		<edge from-layer="413" from-port="0" to-layer="414" to-port="0" />
		<edge from-layer="414" from-port="1" to-layer="416" to-port="0" />
		<edge from-layer="415" from-port="0" to-layer="416" to-port="1" />
		<edge from-layer="416" from-port="2" to-layer="417" to-port="1" />
		<edge from-layer="417" from-port="2" to-layer="428" to-port="0" />
		<edge from-layer="417" from-port="2" to-layer="421" to-port="0" />
		<edge from-layer="418" from-port="0" to-layer="420" to-port="0" />
		<edge from-layer="418" from-port="0" to-layer="427" to-port="0" />
		<edge from-layer="419" from-port="0" to-layer="425" to-port="0" />
		<edge from-layer="419" from-port="0" to-layer="426" to-port="0" />
		<edge from-layer="420" from-port="1" to-layer="426" to-port="1" />
		<edge from-layer="421" from-port="1" to-layer="422" to-port="0" />
		<edge from-layer="422" from-port="1" to-layer="424" to-port="0" />
		<edge from-layer="423" from-port="0" to-layer="424" to-port="1" />
		<edge from-layer="424" from-port="2" to-layer="425" to-port="1" />
		<edge from-layer="425" from-port="2" to-layer="426" to-port="2" />
		<edge from-layer="426" from-port="3" to-layer="427" to-port="1" />
		<edge from-layer="427" from-port="2" to-layer="428" to-port="1" />
		<edge from-layer="428" from-port="2" to-layer="429" to-port="0" />
		<edge from-layer="429" from-port="1" to-layer="434" to-port="0" />
		<edge from-layer="430" from-port="0" to-layer="434" to-port="1" />
		<edge from-layer="431" from-port="0" to-layer="434" to-port="2" />
		<edge from-layer="432" from-port="0" to-layer="434" to-port="3" />
		<edge from-layer="433" from-port="0" to-layer="434" to-port="4" />
		<edge from-layer="434" from-port="5" to-layer="439" to-port="0" />
		<edge from-layer="435" from-port="0" to-layer="436" to-port="0" />
		<edge from-layer="436" from-port="1" to-layer="438" to-port="0" />
		<edge from-layer="437" from-port="0" to-layer="438" to-port="1" />
		<edge from-layer="438" from-port="2" to-layer="439" to-port="1" />
		<edge from-layer="439" from-port="2" to-layer="443" to-port="0" />
		<edge from-layer="439" from-port="2" to-layer="450" to-port="0" />
		<edge from-layer="440" from-port="0" to-layer="442" to-port="0" />
		<edge from-layer="440" from-port="0" to-layer="449" to-port="0" />
		<edge from-layer="441" from-port="0" to-layer="448" to-port="0" />
		<edge from-layer="441" from-port="0" to-layer="447" to-port="0" />
		<edge from-layer="442" from-port="1" to-layer="448" to-port="1" />
		<edge from-layer="443" from-port="1" to-layer="444" to-port="0" />
		<edge from-layer="444" from-port="1" to-layer="446" to-port="0" />
		<edge from-layer="445" from-port="0" to-layer="446" to-port="1" />
		<edge from-layer="446" from-port="2" to-layer="447" to-port="1" />
		<edge from-layer="447" from-port="2" to-layer="448" to-port="2" />
		<edge from-layer="448" from-port="3" to-layer="449" to-port="1" />
		<edge from-layer="449" from-port="2" to-layer="450" to-port="1" />
		<edge from-layer="450" from-port="2" to-layer="451" to-port="0" />
		<edge from-layer="451" from-port="1" to-layer="456" to-port="0" />
		<edge from-layer="452" from-port="0" to-layer="456" to-port="1" />
		<edge from-layer="453" from-port="0" to-layer="456" to-port="2" />
		<edge from-layer="454" from-port="0" to-layer="456" to-port="3" />
		<edge from-layer="455" from-port="0" to-layer="456" to-port="4" />
		<edge from-layer="456" from-port="5" to-layer="457" to-port="1" />
		<edge from-layer="457" from-port="2" to-layer="462" to-port="0" />
		<edge from-layer="458" from-port="0" to-layer="462" to-port="1" />
		<edge from-layer="459" from-port="0" to-layer="462" to-port="2" />
		<edge from-layer="460" from-port="0" to-layer="462" to-port="3" />
		<edge from-layer="461" from-port="0" to-layer="462" to-port="4" />
		<edge from-layer="462" from-port="5" to-layer="467" to-port="0" />
		<edge from-layer="462" from-port="5" to-layer="507" to-port="0" />
		<edge from-layer="463" from-port="0" to-layer="464" to-port="0" />
		<edge from-layer="464" from-port="1" to-layer="466" to-port="0" />
		<edge from-layer="465" from-port="0" to-layer="466" to-port="1" />
		<edge from-layer="466" from-port="2" to-layer="467" to-port="1" />
		<edge from-layer="467" from-port="2" to-layer="471" to-port="0" />
		<edge from-layer="467" from-port="2" to-layer="478" to-port="0" />
		<edge from-layer="468" from-port="0" to-layer="470" to-port="0" />
		<edge from-layer="468" from-port="0" to-layer="477" to-port="0" />
		<edge from-layer="469" from-port="0" to-layer="475" to-port="0" />
		<edge from-layer="469" from-port="0" to-layer="476" to-port="0" />
		<edge from-layer="470" from-port="1" to-layer="476" to-port="1" />
		<edge from-layer="471" from-port="1" to-layer="472" to-port="0" />
		<edge from-layer="472" from-port="1" to-layer="474" to-port="0" />
		<edge from-layer="473" from-port="0" to-layer="474" to-port="1" />
		<edge from-layer="474" from-port="2" to-layer="475" to-port="1" />
		<edge from-layer="475" from-port="2" to-layer="476" to-port="2" />
		<edge from-layer="476" from-port="3" to-layer="477" to-port="1" />
		<edge from-layer="477" from-port="2" to-layer="478" to-port="1" />
		<edge from-layer="478" from-port="2" to-layer="479" to-port="0" />
		<edge from-layer="479" from-port="1" to-layer="484" to-port="0" />
		<edge from-layer="480" from-port="0" to-layer="484" to-port="1" />
		<edge from-layer="481" from-port="0" to-layer="484" to-port="2" />
		<edge from-layer="482" from-port="0" to-layer="484" to-port="3" />
		<edge from-layer="483" from-port="0" to-layer="484" to-port="4" />
		<edge from-layer="484" from-port="5" to-layer="489" to-port="0" />
		<edge from-layer="485" from-port="0" to-layer="486" to-port="0" />
		<edge from-layer="486" from-port="1" to-layer="488" to-port="0" />
		<edge from-layer="487" from-port="0" to-layer="488" to-port="1" />
		<edge from-layer="488" from-port="2" to-layer="489" to-port="1" />
		<edge from-layer="489" from-port="2" to-layer="500" to-port="0" />
		<edge from-layer="489" from-port="2" to-layer="493" to-port="0" />
		<edge from-layer="490" from-port="0" to-layer="499" to-port="0" />
		<edge from-layer="490" from-port="0" to-layer="492" to-port="0" />
		<edge from-layer="491" from-port="0" to-layer="497" to-port="0" />
		<edge from-layer="491" from-port="0" to-layer="498" to-port="0" />
		<edge from-layer="492" from-port="1" to-layer="498" to-port="1" />
		<edge from-layer="493" from-port="1" to-layer="494" to-port="0" />
		<edge from-layer="494" from-port="1" to-layer="496" to-port="0" />
		<edge from-layer="495" from-port="0" to-layer="496" to-port="1" />
		<edge from-layer="496" from-port="2" to-layer="497" to-port="1" />
		<edge from-layer="497" from-port="2" to-layer="498" to-port="2" />
		<edge from-layer="498" from-port="3" to-layer="499" to-port="1" />
		<edge from-layer="499" from-port="2" to-layer="500" to-port="1" />
		<edge from-layer="500" from-port="2" to-layer="501" to-port="0" />
		<edge from-layer="501" from-port="1" to-layer="506" to-port="0" />
		<edge from-layer="502" from-port="0" to-layer="506" to-port="1" />
		<edge from-layer="503" from-port="0" to-layer="506" to-port="2" />
		<edge from-layer="504" from-port="0" to-layer="506" to-port="3" />
		<edge from-layer="505" from-port="0" to-layer="506" to-port="4" />
		<edge from-layer="506" from-port="5" to-layer="507" to-port="1" />
		<edge from-layer="507" from-port="2" to-layer="512" to-port="0" />
		<edge from-layer="508" from-port="0" to-layer="512" to-port="1" />
		<edge from-layer="509" from-port="0" to-layer="512" to-port="2" />
		<edge from-layer="510" from-port="0" to-layer="512" to-port="3" />
		<edge from-layer="511" from-port="0" to-layer="512" to-port="4" />
		<edge from-layer="512" from-port="5" to-layer="535" to-port="0" />
		<edge from-layer="513" from-port="0" to-layer="514" to-port="0" />
		<edge from-layer="514" from-port="1" to-layer="516" to-port="0" />
		<edge from-layer="515" from-port="0" to-layer="516" to-port="1" />
		<edge from-layer="516" from-port="2" to-layer="517" to-port="1" />
		<edge from-layer="517" from-port="2" to-layer="521" to-port="0" />
		<edge from-layer="517" from-port="2" to-layer="528" to-port="0" />
		<edge from-layer="518" from-port="0" to-layer="520" to-port="0" />
		<edge from-layer="518" from-port="0" to-layer="527" to-port="0" />
		<edge from-layer="519" from-port="0" to-layer="526" to-port="0" />
		<edge from-layer="519" from-port="0" to-layer="525" to-port="0" />
		<edge from-layer="520" from-port="1" to-layer="526" to-port="1" />
		<edge from-layer="521" from-port="1" to-layer="522" to-port="0" />
		<edge from-layer="522" from-port="1" to-layer="524" to-port="0" />
		<edge from-layer="523" from-port="0" to-layer="524" to-port="1" />
		<edge from-layer="524" from-port="2" to-layer="525" to-port="1" />
		<edge from-layer="525" from-port="2" to-layer="526" to-port="2" />
		<edge from-layer="526" from-port="3" to-layer="527" to-port="1" />
		<edge from-layer="527" from-port="2" to-layer="528" to-port="1" />
		<edge from-layer="528" from-port="2" to-layer="529" to-port="0" />
		<edge from-layer="529" from-port="1" to-layer="534" to-port="0" />
		<edge from-layer="530" from-port="0" to-layer="534" to-port="1" />
		<edge from-layer="531" from-port="0" to-layer="534" to-port="2" />
		<edge from-layer="532" from-port="0" to-layer="534" to-port="3" />
		<edge from-layer="533" from-port="0" to-layer="534" to-port="4" />
		<edge from-layer="534" from-port="5" to-layer="535" to-port="1" />
		<edge from-layer="535" from-port="2" to-layer="540" to-port="0" />
		<edge from-layer="536" from-port="0" to-layer="537" to-port="0" />
		<edge from-layer="537" from-port="1" to-layer="539" to-port="0" />
		<edge from-layer="538" from-port="0" to-layer="539" to-port="1" />
		<edge from-layer="539" from-port="2" to-layer="540" to-port="1" />
		<edge from-layer="540" from-port="2" to-layer="544" to-port="0" />
		<edge from-layer="540" from-port="2" to-layer="551" to-port="0" />
		<edge from-layer="541" from-port="0" to-layer="550" to-port="0" />
		<edge from-layer="541" from-port="0" to-layer="543" to-port="0" />
		<edge from-layer="542" from-port="0" to-layer="548" to-port="0" />
		<edge from-layer="542" from-port="0" to-layer="549" to-port="0" />
		<edge from-layer="543" from-port="1" to-layer="549" to-port="1" />
		<edge from-layer="544" from-port="1" to-layer="545" to-port="0" />
		<edge from-layer="545" from-port="1" to-layer="547" to-port="0" />
		<edge from-layer="546" from-port="0" to-layer="547" to-port="1" />
		<edge from-layer="547" from-port="2" to-layer="548" to-port="1" />
		<edge from-layer="548" from-port="2" to-layer="549" to-port="2" />
		<edge from-layer="549" from-port="3" to-layer="550" to-port="1" />
		<edge from-layer="550" from-port="2" to-layer="551" to-port="1" />
		<edge from-layer="551" from-port="2" to-layer="552" to-port="0" />
		<edge from-layer="552" from-port="1" to-layer="557" to-port="0" />
		<edge from-layer="553" from-port="0" to-layer="557" to-port="1" />
		<edge from-layer="554" from-port="0" to-layer="557" to-port="2" />
		<edge from-layer="555" from-port="0" to-layer="557" to-port="3" />
		<edge from-layer="556" from-port="0" to-layer="557" to-port="4" />
		<edge from-layer="557" from-port="5" to-layer="558" to-port="2" />
		<edge from-layer="558" from-port="3" to-layer="563" to-port="0" />
		<edge from-layer="559" from-port="0" to-layer="560" to-port="0" />
		<edge from-layer="560" from-port="1" to-layer="562" to-port="0" />
		<edge from-layer="561" from-port="0" to-layer="562" to-port="1" />
		<edge from-layer="562" from-port="2" to-layer="563" to-port="1" />
		<edge from-layer="563" from-port="2" to-layer="567" to-port="0" />
		<edge from-layer="563" from-port="2" to-layer="574" to-port="0" />
		<edge from-layer="564" from-port="0" to-layer="573" to-port="0" />
		<edge from-layer="564" from-port="0" to-layer="566" to-port="0" />
		<edge from-layer="565" from-port="0" to-layer="571" to-port="0" />
		<edge from-layer="565" from-port="0" to-layer="572" to-port="0" />
		<edge from-layer="566" from-port="1" to-layer="572" to-port="1" />
		<edge from-layer="567" from-port="1" to-layer="568" to-port="0" />
		<edge from-layer="568" from-port="1" to-layer="570" to-port="0" />
		<edge from-layer="569" from-port="0" to-layer="570" to-port="1" />
		<edge from-layer="570" from-port="2" to-layer="571" to-port="1" />
		<edge from-layer="571" from-port="2" to-layer="572" to-port="2" />
		<edge from-layer="572" from-port="3" to-layer="573" to-port="1" />
		<edge from-layer="573" from-port="2" to-layer="574" to-port="1" />
		<edge from-layer="574" from-port="2" to-layer="575" to-port="0" />
		<edge from-layer="575" from-port="1" to-layer="580" to-port="0" />
		<edge from-layer="576" from-port="0" to-layer="580" to-port="1" />
		<edge from-layer="577" from-port="0" to-layer="580" to-port="2" />
		<edge from-layer="578" from-port="0" to-layer="580" to-port="3" />
		<edge from-layer="579" from-port="0" to-layer="580" to-port="4" />
		<edge from-layer="580" from-port="5" to-layer="585" to-port="0" />
		<edge from-layer="580" from-port="5" to-layer="978" to-port="0" />
		<edge from-layer="580" from-port="5" to-layer="601" to-port="0" />
		<edge from-layer="581" from-port="0" to-layer="582" to-port="0" />
		<edge from-layer="582" from-port="1" to-layer="584" to-port="0" />
		<edge from-layer="583" from-port="0" to-layer="584" to-port="1" />
		<edge from-layer="584" from-port="2" to-layer="585" to-port="1" />
		<edge from-layer="585" from-port="2" to-layer="589" to-port="0" />
		<edge from-layer="585" from-port="2" to-layer="596" to-port="0" />
		<edge from-layer="586" from-port="0" to-layer="588" to-port="0" />
		<edge from-layer="586" from-port="0" to-layer="595" to-port="0" />
		<edge from-layer="587" from-port="0" to-layer="594" to-port="0" />
		<edge from-layer="587" from-port="0" to-layer="593" to-port="0" />
		<edge from-layer="588" from-port="1" to-layer="594" to-port="1" />
		<edge from-layer="589" from-port="1" to-layer="590" to-port="0" />
		<edge from-layer="590" from-port="1" to-layer="592" to-port="0" />
		<edge from-layer="591" from-port="0" to-layer="592" to-port="1" />
		<edge from-layer="592" from-port="2" to-layer="593" to-port="1" />
		<edge from-layer="593" from-port="2" to-layer="594" to-port="2" />
		<edge from-layer="594" from-port="3" to-layer="595" to-port="1" />
		<edge from-layer="595" from-port="2" to-layer="596" to-port="1" />
		<edge from-layer="596" from-port="2" to-layer="967" to-port="0" />
		<edge from-layer="597" from-port="0" to-layer="598" to-port="0" />
		<edge from-layer="598" from-port="1" to-layer="600" to-port="0" />
		<edge from-layer="599" from-port="0" to-layer="600" to-port="1" />
		<edge from-layer="600" from-port="2" to-layer="601" to-port="1" />
		<edge from-layer="601" from-port="2" to-layer="605" to-port="0" />
		<edge from-layer="601" from-port="2" to-layer="612" to-port="0" />
		<edge from-layer="602" from-port="0" to-layer="611" to-port="0" />
		<edge from-layer="602" from-port="0" to-layer="604" to-port="0" />
		<edge from-layer="603" from-port="0" to-layer="609" to-port="0" />
		<edge from-layer="603" from-port="0" to-layer="610" to-port="0" />
		<edge from-layer="604" from-port="1" to-layer="610" to-port="1" />
		<edge from-layer="605" from-port="1" to-layer="606" to-port="0" />
		<edge from-layer="606" from-port="1" to-layer="608" to-port="0" />
		<edge from-layer="607" from-port="0" to-layer="608" to-port="1" />
		<edge from-layer="608" from-port="2" to-layer="609" to-port="1" />
		<edge from-layer="609" from-port="2" to-layer="610" to-port="2" />
		<edge from-layer="610" from-port="3" to-layer="611" to-port="1" />
		<edge from-layer="611" from-port="2" to-layer="612" to-port="1" />
		<edge from-layer="612" from-port="2" to-layer="613" to-port="0" />
		<edge from-layer="613" from-port="1" to-layer="618" to-port="0" />
		<edge from-layer="614" from-port="0" to-layer="618" to-port="1" />
		<edge from-layer="615" from-port="0" to-layer="618" to-port="2" />
		<edge from-layer="616" from-port="0" to-layer="618" to-port="3" />
		<edge from-layer="617" from-port="0" to-layer="618" to-port="4" />
		<edge from-layer="618" from-port="5" to-layer="623" to-port="0" />
		<edge from-layer="618" from-port="5" to-layer="645" to-port="0" />
		<edge from-layer="619" from-port="0" to-layer="620" to-port="0" />
		<edge from-layer="620" from-port="1" to-layer="622" to-port="0" />
		<edge from-layer="621" from-port="0" to-layer="622" to-port="1" />
		<edge from-layer="622" from-port="2" to-layer="623" to-port="1" />
		<edge from-layer="623" from-port="2" to-layer="627" to-port="0" />
		<edge from-layer="623" from-port="2" to-layer="634" to-port="0" />
		<edge from-layer="624" from-port="0" to-layer="633" to-port="0" />
		<edge from-layer="624" from-port="0" to-layer="626" to-port="0" />
		<edge from-layer="625" from-port="0" to-layer="631" to-port="0" />
		<edge from-layer="625" from-port="0" to-layer="632" to-port="0" />
		<edge from-layer="626" from-port="1" to-layer="632" to-port="1" />
		<edge from-layer="627" from-port="1" to-layer="628" to-port="0" />
		<edge from-layer="628" from-port="1" to-layer="630" to-port="0" />
		<edge from-layer="629" from-port="0" to-layer="630" to-port="1" />
		<edge from-layer="630" from-port="2" to-layer="631" to-port="1" />
		<edge from-layer="631" from-port="2" to-layer="632" to-port="2" />
		<edge from-layer="632" from-port="3" to-layer="633" to-port="1" />
		<edge from-layer="633" from-port="2" to-layer="634" to-port="1" />
		<edge from-layer="634" from-port="2" to-layer="635" to-port="0" />
		<edge from-layer="635" from-port="1" to-layer="640" to-port="0" />
		<edge from-layer="636" from-port="0" to-layer="640" to-port="1" />
		<edge from-layer="637" from-port="0" to-layer="640" to-port="2" />
		<edge from-layer="638" from-port="0" to-layer="640" to-port="3" />
		<edge from-layer="639" from-port="0" to-layer="640" to-port="4" />
		<edge from-layer="640" from-port="5" to-layer="830" to-port="0" />
		<edge from-layer="641" from-port="0" to-layer="642" to-port="0" />
		<edge from-layer="642" from-port="1" to-layer="644" to-port="0" />
		<edge from-layer="643" from-port="0" to-layer="644" to-port="1" />
		<edge from-layer="644" from-port="2" to-layer="645" to-port="1" />
		<edge from-layer="645" from-port="2" to-layer="656" to-port="0" />
		<edge from-layer="645" from-port="2" to-layer="649" to-port="0" />
		<edge from-layer="646" from-port="0" to-layer="655" to-port="0" />
		<edge from-layer="646" from-port="0" to-layer="648" to-port="0" />
		<edge from-layer="647" from-port="0" to-layer="654" to-port="0" />
		<edge from-layer="647" from-port="0" to-layer="653" to-port="0" />
		<edge from-layer="648" from-port="1" to-layer="654" to-port="1" />
		<edge from-layer="649" from-port="1" to-layer="650" to-port="0" />
		<edge from-layer="650" from-port="1" to-layer="652" to-port="0" />
		<edge from-layer="651" from-port="0" to-layer="652" to-port="1" />
		<edge from-layer="652" from-port="2" to-layer="653" to-port="1" />
		<edge from-layer="653" from-port="2" to-layer="654" to-port="2" />
		<edge from-layer="654" from-port="3" to-layer="655" to-port="1" />
		<edge from-layer="655" from-port="2" to-layer="656" to-port="1" />
		<edge from-layer="656" from-port="2" to-layer="657" to-port="0" />
		<edge from-layer="657" from-port="1" to-layer="662" to-port="0" />
		<edge from-layer="658" from-port="0" to-layer="662" to-port="1" />
		<edge from-layer="659" from-port="0" to-layer="662" to-port="2" />
		<edge from-layer="660" from-port="0" to-layer="662" to-port="3" />
		<edge from-layer="661" from-port="0" to-layer="662" to-port="4" />
		<edge from-layer="662" from-port="5" to-layer="830" to-port="1" />
		<edge from-layer="662" from-port="5" to-layer="789" to-port="0" />
		<edge from-layer="662" from-port="5" to-layer="667" to-port="0" />
		<edge from-layer="663" from-port="0" to-layer="664" to-port="0" />
		<edge from-layer="664" from-port="1" to-layer="666" to-port="0" />
		<edge from-layer="665" from-port="0" to-layer="666" to-port="1" />
		<edge from-layer="666" from-port="2" to-layer="667" to-port="1" />
		<edge from-layer="667" from-port="2" to-layer="671" to-port="0" />
		<edge from-layer="667" from-port="2" to-layer="678" to-port="0" />
		<edge from-layer="668" from-port="0" to-layer="670" to-port="0" />
		<edge from-layer="668" from-port="0" to-layer="677" to-port="0" />
		<edge from-layer="669" from-port="0" to-layer="675" to-port="0" />
		<edge from-layer="669" from-port="0" to-layer="676" to-port="0" />
		<edge from-layer="670" from-port="1" to-layer="676" to-port="1" />
		<edge from-layer="671" from-port="1" to-layer="672" to-port="0" />
		<edge from-layer="672" from-port="1" to-layer="674" to-port="0" />
		<edge from-layer="673" from-port="0" to-layer="674" to-port="1" />
		<edge from-layer="674" from-port="2" to-layer="675" to-port="1" />
		<edge from-layer="675" from-port="2" to-layer="676" to-port="2" />
		<edge from-layer="676" from-port="3" to-layer="677" to-port="1" />
		<edge from-layer="677" from-port="2" to-layer="678" to-port="1" />
		<edge from-layer="678" from-port="2" to-layer="679" to-port="0" />
		<edge from-layer="679" from-port="1" to-layer="684" to-port="0" />
		<edge from-layer="680" from-port="0" to-layer="684" to-port="1" />
		<edge from-layer="681" from-port="0" to-layer="684" to-port="2" />
		<edge from-layer="682" from-port="0" to-layer="684" to-port="3" />
		<edge from-layer="683" from-port="0" to-layer="684" to-port="4" />
		<edge from-layer="684" from-port="5" to-layer="689" to-port="0" />
		<edge from-layer="684" from-port="5" to-layer="729" to-port="0" />
		<edge from-layer="685" from-port="0" to-layer="686" to-port="0" />
		<edge from-layer="686" from-port="1" to-layer="688" to-port="0" />
		<edge from-layer="687" from-port="0" to-layer="688" to-port="1" />
		<edge from-layer="688" from-port="2" to-layer="689" to-port="1" />
		<edge from-layer="689" from-port="2" to-layer="693" to-port="0" />
		<edge from-layer="689" from-port="2" to-layer="700" to-port="0" />
		<edge from-layer="690" from-port="0" to-layer="692" to-port="0" />
		<edge from-layer="690" from-port="0" to-layer="699" to-port="0" />
		<edge from-layer="691" from-port="0" to-layer="698" to-port="0" />
		<edge from-layer="691" from-port="0" to-layer="697" to-port="0" />
		<edge from-layer="692" from-port="1" to-layer="698" to-port="1" />
		<edge from-layer="693" from-port="1" to-layer="694" to-port="0" />
		<edge from-layer="694" from-port="1" to-layer="696" to-port="0" />
		<edge from-layer="695" from-port="0" to-layer="696" to-port="1" />
		<edge from-layer="696" from-port="2" to-layer="697" to-port="1" />
		<edge from-layer="697" from-port="2" to-layer="698" to-port="2" />
		<edge from-layer="698" from-port="3" to-layer="699" to-port="1" />
		<edge from-layer="699" from-port="2" to-layer="700" to-port="1" />
		<edge from-layer="700" from-port="2" to-layer="701" to-port="0" />
		<edge from-layer="701" from-port="1" to-layer="706" to-port="0" />
		<edge from-layer="702" from-port="0" to-layer="706" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="706" to-port="2" />
		<edge from-layer="704" from-port="0" to-layer="706" to-port="3" />
		<edge from-layer="705" from-port="0" to-layer="706" to-port="4" />
		<edge from-layer="706" from-port="5" to-layer="711" to-port="0" />
		<edge from-layer="707" from-port="0" to-layer="708" to-port="0" />
		<edge from-layer="708" from-port="1" to-layer="710" to-port="0" />
		<edge from-layer="709" from-port="0" to-layer="710" to-port="1" />
		<edge from-layer="710" from-port="2" to-layer="711" to-port="1" />
		<edge from-layer="711" from-port="2" to-layer="715" to-port="0" />
		<edge from-layer="711" from-port="2" to-layer="722" to-port="0" />
		<edge from-layer="712" from-port="0" to-layer="714" to-port="0" />
		<edge from-layer="712" from-port="0" to-layer="721" to-port="0" />
		<edge from-layer="713" from-port="0" to-layer="720" to-port="0" />
		<edge from-layer="713" from-port="0" to-layer="719" to-port="0" />
		<edge from-layer="714" from-port="1" to-layer="720" to-port="1" />
		<edge from-layer="715" from-port="1" to-layer="716" to-port="0" />
		<edge from-layer="716" from-port="1" to-layer="718" to-port="0" />
		<edge from-layer="717" from-port="0" to-layer="718" to-port="1" />
		<edge from-layer="718" from-port="2" to-layer="719" to-port="1" />
		<edge from-layer="719" from-port="2" to-layer="720" to-port="2" />
		<edge from-layer="720" from-port="3" to-layer="721" to-port="1" />
		<edge from-layer="721" from-port="2" to-layer="722" to-port="1" />
		<edge from-layer="722" from-port="2" to-layer="723" to-port="0" />
		<edge from-layer="723" from-port="1" to-layer="728" to-port="0" />
		<edge from-layer="724" from-port="0" to-layer="728" to-port="1" />
		<edge from-layer="725" from-port="0" to-layer="728" to-port="2" />
		<edge from-layer="726" from-port="0" to-layer="728" to-port="3" />
		<edge from-layer="727" from-port="0" to-layer="728" to-port="4" />
		<edge from-layer="728" from-port="5" to-layer="729" to-port="1" />
		<edge from-layer="729" from-port="2" to-layer="734" to-port="0" />
		<edge from-layer="730" from-port="0" to-layer="734" to-port="1" />
		<edge from-layer="731" from-port="0" to-layer="734" to-port="2" />
		<edge from-layer="732" from-port="0" to-layer="734" to-port="3" />
		<edge from-layer="733" from-port="0" to-layer="734" to-port="4" />
		<edge from-layer="734" from-port="5" to-layer="779" to-port="0" />
		<edge from-layer="734" from-port="5" to-layer="739" to-port="0" />
		<edge from-layer="735" from-port="0" to-layer="736" to-port="0" />
		<edge from-layer="736" from-port="1" to-layer="738" to-port="0" />
		<edge from-layer="737" from-port="0" to-layer="738" to-port="1" />
		<edge from-layer="738" from-port="2" to-layer="739" to-port="1" />
		<edge from-layer="739" from-port="2" to-layer="750" to-port="0" />
		<edge from-layer="739" from-port="2" to-layer="743" to-port="0" />
		<edge from-layer="740" from-port="0" to-layer="749" to-port="0" />
		<edge from-layer="740" from-port="0" to-layer="742" to-port="0" />
		<edge from-layer="741" from-port="0" to-layer="747" to-port="0" />
		<edge from-layer="741" from-port="0" to-layer="748" to-port="0" />
		<edge from-layer="742" from-port="1" to-layer="748" to-port="1" />
		<edge from-layer="743" from-port="1" to-layer="744" to-port="0" />
		<edge from-layer="744" from-port="1" to-layer="746" to-port="0" />
		<edge from-layer="745" from-port="0" to-layer="746" to-port="1" />
		<edge from-layer="746" from-port="2" to-layer="747" to-port="1" />
		<edge from-layer="747" from-port="2" to-layer="748" to-port="2" />
		<edge from-layer="748" from-port="3" to-layer="749" to-port="1" />
		<edge from-layer="749" from-port="2" to-layer="750" to-port="1" />
		<edge from-layer="750" from-port="2" to-layer="751" to-port="0" />
		<edge from-layer="751" from-port="1" to-layer="756" to-port="0" />
		<edge from-layer="752" from-port="0" to-layer="756" to-port="1" />
		<edge from-layer="753" from-port="0" to-layer="756" to-port="2" />
		<edge from-layer="754" from-port="0" to-layer="756" to-port="3" />
		<edge from-layer="755" from-port="0" to-layer="756" to-port="4" />
		<edge from-layer="756" from-port="5" to-layer="761" to-port="0" />
		<edge from-layer="757" from-port="0" to-layer="758" to-port="0" />
		<edge from-layer="758" from-port="1" to-layer="760" to-port="0" />
		<edge from-layer="759" from-port="0" to-layer="760" to-port="1" />
		<edge from-layer="760" from-port="2" to-layer="761" to-port="1" />
		<edge from-layer="761" from-port="2" to-layer="765" to-port="0" />
		<edge from-layer="761" from-port="2" to-layer="772" to-port="0" />
		<edge from-layer="762" from-port="0" to-layer="764" to-port="0" />
		<edge from-layer="762" from-port="0" to-layer="771" to-port="0" />
		<edge from-layer="763" from-port="0" to-layer="769" to-port="0" />
		<edge from-layer="763" from-port="0" to-layer="770" to-port="0" />
		<edge from-layer="764" from-port="1" to-layer="770" to-port="1" />
		<edge from-layer="765" from-port="1" to-layer="766" to-port="0" />
		<edge from-layer="766" from-port="1" to-layer="768" to-port="0" />
		<edge from-layer="767" from-port="0" to-layer="768" to-port="1" />
		<edge from-layer="768" from-port="2" to-layer="769" to-port="1" />
		<edge from-layer="769" from-port="2" to-layer="770" to-port="2" />
		<edge from-layer="770" from-port="3" to-layer="771" to-port="1" />
		<edge from-layer="771" from-port="2" to-layer="772" to-port="1" />
		<edge from-layer="772" from-port="2" to-layer="773" to-port="0" />
		<edge from-layer="773" from-port="1" to-layer="778" to-port="0" />
		<edge from-layer="774" from-port="0" to-layer="778" to-port="1" />
		<edge from-layer="775" from-port="0" to-layer="778" to-port="2" />
		<edge from-layer="776" from-port="0" to-layer="778" to-port="3" />
		<edge from-layer="777" from-port="0" to-layer="778" to-port="4" />
		<edge from-layer="778" from-port="5" to-layer="779" to-port="1" />
		<edge from-layer="779" from-port="2" to-layer="784" to-port="0" />
		<edge from-layer="780" from-port="0" to-layer="784" to-port="1" />
		<edge from-layer="781" from-port="0" to-layer="784" to-port="2" />
		<edge from-layer="782" from-port="0" to-layer="784" to-port="3" />
		<edge from-layer="783" from-port="0" to-layer="784" to-port="4" />
		<edge from-layer="784" from-port="5" to-layer="807" to-port="0" />
		<edge from-layer="785" from-port="0" to-layer="786" to-port="0" />
		<edge from-layer="786" from-port="1" to-layer="788" to-port="0" />
		<edge from-layer="787" from-port="0" to-layer="788" to-port="1" />
		<edge from-layer="788" from-port="2" to-layer="789" to-port="1" />
		<edge from-layer="789" from-port="2" to-layer="800" to-port="0" />
		<edge from-layer="789" from-port="2" to-layer="793" to-port="0" />
		<edge from-layer="790" from-port="0" to-layer="799" to-port="0" />
		<edge from-layer="790" from-port="0" to-layer="792" to-port="0" />
		<edge from-layer="791" from-port="0" to-layer="797" to-port="0" />
		<edge from-layer="791" from-port="0" to-layer="798" to-port="0" />
		<edge from-layer="792" from-port="1" to-layer="798" to-port="1" />
		<edge from-layer="793" from-port="1" to-layer="794" to-port="0" />
		<edge from-layer="794" from-port="1" to-layer="796" to-port="0" />
		<edge from-layer="795" from-port="0" to-layer="796" to-port="1" />
		<edge from-layer="796" from-port="2" to-layer="797" to-port="1" />
		<edge from-layer="797" from-port="2" to-layer="798" to-port="2" />
		<edge from-layer="798" from-port="3" to-layer="799" to-port="1" />
		<edge from-layer="799" from-port="2" to-layer="800" to-port="1" />
		<edge from-layer="800" from-port="2" to-layer="801" to-port="0" />
		<edge from-layer="801" from-port="1" to-layer="806" to-port="0" />
		<edge from-layer="802" from-port="0" to-layer="806" to-port="1" />
		<edge from-layer="803" from-port="0" to-layer="806" to-port="2" />
		<edge from-layer="804" from-port="0" to-layer="806" to-port="3" />
		<edge from-layer="805" from-port="0" to-layer="806" to-port="4" />
		<edge from-layer="806" from-port="5" to-layer="807" to-port="1" />
		<edge from-layer="807" from-port="2" to-layer="812" to-port="0" />
		<edge from-layer="808" from-port="0" to-layer="809" to-port="0" />
		<edge from-layer="809" from-port="1" to-layer="811" to-port="0" />
		<edge from-layer="810" from-port="0" to-layer="811" to-port="1" />
		<edge from-layer="811" from-port="2" to-layer="812" to-port="1" />
		<edge from-layer="812" from-port="2" to-layer="816" to-port="0" />
		<edge from-layer="812" from-port="2" to-layer="823" to-port="0" />
		<edge from-layer="813" from-port="0" to-layer="822" to-port="0" />
		<edge from-layer="813" from-port="0" to-layer="815" to-port="0" />
		<edge from-layer="814" from-port="0" to-layer="821" to-port="0" />
		<edge from-layer="814" from-port="0" to-layer="820" to-port="0" />
		<edge from-layer="815" from-port="1" to-layer="821" to-port="1" />
		<edge from-layer="816" from-port="1" to-layer="817" to-port="0" />
		<edge from-layer="817" from-port="1" to-layer="819" to-port="0" />
		<edge from-layer="818" from-port="0" to-layer="819" to-port="1" />
		<edge from-layer="819" from-port="2" to-layer="820" to-port="1" />
		<edge from-layer="820" from-port="2" to-layer="821" to-port="2" />
		<edge from-layer="821" from-port="3" to-layer="822" to-port="1" />
		<edge from-layer="822" from-port="2" to-layer="823" to-port="1" />
		<edge from-layer="823" from-port="2" to-layer="824" to-port="0" />
		<edge from-layer="824" from-port="1" to-layer="829" to-port="0" />
		<edge from-layer="825" from-port="0" to-layer="829" to-port="1" />
		<edge from-layer="826" from-port="0" to-layer="829" to-port="2" />
		<edge from-layer="827" from-port="0" to-layer="829" to-port="3" />
		<edge from-layer="828" from-port="0" to-layer="829" to-port="4" />
		<edge from-layer="829" from-port="5" to-layer="830" to-port="2" />
		<edge from-layer="830" from-port="3" to-layer="835" to-port="0" />
		<edge from-layer="831" from-port="0" to-layer="832" to-port="0" />
		<edge from-layer="832" from-port="1" to-layer="834" to-port="0" />
		<edge from-layer="833" from-port="0" to-layer="834" to-port="1" />
		<edge from-layer="834" from-port="2" to-layer="835" to-port="1" />
		<edge from-layer="835" from-port="2" to-layer="839" to-port="0" />
		<edge from-layer="835" from-port="2" to-layer="846" to-port="0" />
		<edge from-layer="836" from-port="0" to-layer="838" to-port="0" />
		<edge from-layer="836" from-port="0" to-layer="845" to-port="0" />
		<edge from-layer="837" from-port="0" to-layer="844" to-port="0" />
		<edge from-layer="837" from-port="0" to-layer="843" to-port="0" />
		<edge from-layer="838" from-port="1" to-layer="844" to-port="1" />
		<edge from-layer="839" from-port="1" to-layer="840" to-port="0" />
		<edge from-layer="840" from-port="1" to-layer="842" to-port="0" />
		<edge from-layer="841" from-port="0" to-layer="842" to-port="1" />
		<edge from-layer="842" from-port="2" to-layer="843" to-port="1" />
		<edge from-layer="843" from-port="2" to-layer="844" to-port="2" />
		<edge from-layer="844" from-port="3" to-layer="845" to-port="1" />
		<edge from-layer="845" from-port="2" to-layer="846" to-port="1" />
		<edge from-layer="846" from-port="2" to-layer="847" to-port="0" />
		<edge from-layer="847" from-port="1" to-layer="852" to-port="0" />
		<edge from-layer="848" from-port="0" to-layer="852" to-port="1" />
		<edge from-layer="849" from-port="0" to-layer="852" to-port="2" />
		<edge from-layer="850" from-port="0" to-layer="852" to-port="3" />
		<edge from-layer="851" from-port="0" to-layer="852" to-port="4" />
		<edge from-layer="852" from-port="5" to-layer="857" to-port="0" />
		<edge from-layer="853" from-port="0" to-layer="854" to-port="0" />
		<edge from-layer="854" from-port="1" to-layer="856" to-port="0" />
		<edge from-layer="855" from-port="0" to-layer="856" to-port="1" />
		<edge from-layer="856" from-port="2" to-layer="857" to-port="1" />
		<edge from-layer="857" from-port="2" to-layer="861" to-port="0" />
		<edge from-layer="857" from-port="2" to-layer="868" to-port="0" />
		<edge from-layer="858" from-port="0" to-layer="867" to-port="0" />
		<edge from-layer="858" from-port="0" to-layer="860" to-port="0" />
		<edge from-layer="859" from-port="0" to-layer="865" to-port="0" />
		<edge from-layer="859" from-port="0" to-layer="866" to-port="0" />
		<edge from-layer="860" from-port="1" to-layer="866" to-port="1" />
		<edge from-layer="861" from-port="1" to-layer="862" to-port="0" />
		<edge from-layer="862" from-port="1" to-layer="864" to-port="0" />
		<edge from-layer="863" from-port="0" to-layer="864" to-port="1" />
		<edge from-layer="864" from-port="2" to-layer="865" to-port="1" />
		<edge from-layer="865" from-port="2" to-layer="866" to-port="2" />
		<edge from-layer="866" from-port="3" to-layer="867" to-port="1" />
		<edge from-layer="867" from-port="2" to-layer="868" to-port="1" />
		<edge from-layer="868" from-port="2" to-layer="869" to-port="0" />
		<edge from-layer="869" from-port="1" to-layer="874" to-port="0" />
		<edge from-layer="870" from-port="0" to-layer="874" to-port="1" />
		<edge from-layer="871" from-port="0" to-layer="874" to-port="2" />
		<edge from-layer="872" from-port="0" to-layer="874" to-port="3" />
		<edge from-layer="873" from-port="0" to-layer="874" to-port="4" />
		<edge from-layer="874" from-port="5" to-layer="875" to-port="0" />
		<edge from-layer="874" from-port="5" to-layer="878" to-port="0" />
		<edge from-layer="875" from-port="1" to-layer="876" to-port="0" />
		<edge from-layer="875" from-port="1" to-layer="878" to-port="1" />
		<edge from-layer="876" from-port="1" to-layer="877" to-port="0" />
		<edge from-layer="876" from-port="1" to-layer="878" to-port="2" />
		<edge from-layer="877" from-port="1" to-layer="878" to-port="3" />
		<edge from-layer="878" from-port="4" to-layer="883" to-port="0" />
		<edge from-layer="879" from-port="0" to-layer="880" to-port="0" />
		<edge from-layer="880" from-port="1" to-layer="882" to-port="0" />
		<edge from-layer="881" from-port="0" to-layer="882" to-port="1" />
		<edge from-layer="882" from-port="2" to-layer="883" to-port="1" />
		<edge from-layer="883" from-port="2" to-layer="894" to-port="0" />
		<edge from-layer="883" from-port="2" to-layer="887" to-port="0" />
		<edge from-layer="884" from-port="0" to-layer="893" to-port="0" />
		<edge from-layer="884" from-port="0" to-layer="886" to-port="0" />
		<edge from-layer="885" from-port="0" to-layer="892" to-port="0" />
		<edge from-layer="885" from-port="0" to-layer="891" to-port="0" />
		<edge from-layer="886" from-port="1" to-layer="892" to-port="1" />
		<edge from-layer="887" from-port="1" to-layer="888" to-port="0" />
		<edge from-layer="888" from-port="1" to-layer="890" to-port="0" />
		<edge from-layer="889" from-port="0" to-layer="890" to-port="1" />
		<edge from-layer="890" from-port="2" to-layer="891" to-port="1" />
		<edge from-layer="891" from-port="2" to-layer="892" to-port="2" />
		<edge from-layer="892" from-port="3" to-layer="893" to-port="1" />
		<edge from-layer="893" from-port="2" to-layer="894" to-port="1" />
		<edge from-layer="894" from-port="2" to-layer="895" to-port="0" />
		<edge from-layer="895" from-port="1" to-layer="900" to-port="0" />
		<edge from-layer="896" from-port="0" to-layer="900" to-port="1" />
		<edge from-layer="897" from-port="0" to-layer="900" to-port="2" />
		<edge from-layer="898" from-port="0" to-layer="900" to-port="3" />
		<edge from-layer="899" from-port="0" to-layer="900" to-port="4" />
		<edge from-layer="900" from-port="5" to-layer="905" to-port="0" />
		<edge from-layer="901" from-port="0" to-layer="902" to-port="0" />
		<edge from-layer="902" from-port="1" to-layer="904" to-port="0" />
		<edge from-layer="903" from-port="0" to-layer="904" to-port="1" />
		<edge from-layer="904" from-port="2" to-layer="905" to-port="1" />
		<edge from-layer="905" from-port="2" to-layer="916" to-port="0" />
		<edge from-layer="905" from-port="2" to-layer="909" to-port="0" />
		<edge from-layer="906" from-port="0" to-layer="915" to-port="0" />
		<edge from-layer="906" from-port="0" to-layer="908" to-port="0" />
		<edge from-layer="907" from-port="0" to-layer="913" to-port="0" />
		<edge from-layer="907" from-port="0" to-layer="914" to-port="0" />
		<edge from-layer="908" from-port="1" to-layer="914" to-port="1" />
		<edge from-layer="909" from-port="1" to-layer="910" to-port="0" />
		<edge from-layer="910" from-port="1" to-layer="912" to-port="0" />
		<edge from-layer="911" from-port="0" to-layer="912" to-port="1" />
		<edge from-layer="912" from-port="2" to-layer="913" to-port="1" />
		<edge from-layer="913" from-port="2" to-layer="914" to-port="2" />
		<edge from-layer="914" from-port="3" to-layer="915" to-port="1" />
		<edge from-layer="915" from-port="2" to-layer="916" to-port="1" />
		<edge from-layer="916" from-port="2" to-layer="917" to-port="0" />
		<edge from-layer="917" from-port="1" to-layer="922" to-port="0" />
		<edge from-layer="918" from-port="0" to-layer="922" to-port="1" />
		<edge from-layer="919" from-port="0" to-layer="922" to-port="2" />
		<edge from-layer="920" from-port="0" to-layer="922" to-port="3" />
		<edge from-layer="921" from-port="0" to-layer="922" to-port="4" />
		<edge from-layer="922" from-port="5" to-layer="925" to-port="0" />
		<edge from-layer="923" from-port="0" to-layer="925" to-port="1" />
		<edge from-layer="924" from-port="0" to-layer="925" to-port="2" />
		<edge from-layer="925" from-port="3" to-layer="926" to-port="0" />
		<edge from-layer="925" from-port="4" to-layer="926" to-port="1" />
		<edge from-layer="926" from-port="2" to-layer="931" to-port="0" />
		<edge from-layer="927" from-port="0" to-layer="928" to-port="0" />
		<edge from-layer="928" from-port="1" to-layer="930" to-port="0" />
		<edge from-layer="929" from-port="0" to-layer="930" to-port="1" />
		<edge from-layer="930" from-port="2" to-layer="931" to-port="1" />
		<edge from-layer="931" from-port="2" to-layer="935" to-port="0" />
		<edge from-layer="931" from-port="2" to-layer="942" to-port="0" />
		<edge from-layer="932" from-port="0" to-layer="934" to-port="0" />
		<edge from-layer="932" from-port="0" to-layer="941" to-port="0" />
		<edge from-layer="933" from-port="0" to-layer="939" to-port="0" />
		<edge from-layer="933" from-port="0" to-layer="940" to-port="0" />
		<edge from-layer="934" from-port="1" to-layer="940" to-port="1" />
		<edge from-layer="935" from-port="1" to-layer="936" to-port="0" />
		<edge from-layer="936" from-port="1" to-layer="938" to-port="0" />
		<edge from-layer="937" from-port="0" to-layer="938" to-port="1" />
		<edge from-layer="938" from-port="2" to-layer="939" to-port="1" />
		<edge from-layer="939" from-port="2" to-layer="940" to-port="2" />
		<edge from-layer="940" from-port="3" to-layer="941" to-port="1" />
		<edge from-layer="941" from-port="2" to-layer="942" to-port="1" />
		<edge from-layer="942" from-port="2" to-layer="943" to-port="0" />
		<edge from-layer="943" from-port="1" to-layer="948" to-port="0" />
		<edge from-layer="944" from-port="0" to-layer="948" to-port="1" />
		<edge from-layer="945" from-port="0" to-layer="948" to-port="2" />
		<edge from-layer="946" from-port="0" to-layer="948" to-port="3" />
		<edge from-layer="947" from-port="0" to-layer="948" to-port="4" />
		<edge from-layer="948" from-port="5" to-layer="953" to-port="0" />
		<edge from-layer="948" from-port="5" to-layer="1386" to-port="1" />
		<edge from-layer="948" from-port="5" to-layer="994" to-port="0" />
		<edge from-layer="949" from-port="0" to-layer="950" to-port="0" />
		<edge from-layer="950" from-port="1" to-layer="952" to-port="0" />
		<edge from-layer="951" from-port="0" to-layer="952" to-port="1" />
		<edge from-layer="952" from-port="2" to-layer="953" to-port="1" />
		<edge from-layer="953" from-port="2" to-layer="957" to-port="0" />
		<edge from-layer="953" from-port="2" to-layer="964" to-port="0" />
		<edge from-layer="954" from-port="0" to-layer="963" to-port="0" />
		<edge from-layer="954" from-port="0" to-layer="956" to-port="0" />
		<edge from-layer="955" from-port="0" to-layer="962" to-port="0" />
		<edge from-layer="955" from-port="0" to-layer="961" to-port="0" />
		<edge from-layer="956" from-port="1" to-layer="962" to-port="1" />
		<edge from-layer="957" from-port="1" to-layer="958" to-port="0" />
		<edge from-layer="958" from-port="1" to-layer="960" to-port="0" />
		<edge from-layer="959" from-port="0" to-layer="960" to-port="1" />
		<edge from-layer="960" from-port="2" to-layer="961" to-port="1" />
		<edge from-layer="961" from-port="2" to-layer="962" to-port="2" />
		<edge from-layer="962" from-port="3" to-layer="963" to-port="1" />
		<edge from-layer="963" from-port="2" to-layer="964" to-port="1" />
		<edge from-layer="964" from-port="2" to-layer="966" to-port="0" />
		<edge from-layer="965" from-port="0" to-layer="1103" to-port="1" />
		<edge from-layer="965" from-port="0" to-layer="1143" to-port="1" />
		<edge from-layer="965" from-port="0" to-layer="966" to-port="1" />
		<edge from-layer="965" from-port="0" to-layer="1006" to-port="1" />
		<edge from-layer="966" from-port="2" to-layer="967" to-port="1" />
		<edge from-layer="967" from-port="2" to-layer="968" to-port="0" />
		<edge from-layer="968" from-port="1" to-layer="973" to-port="0" />
		<edge from-layer="969" from-port="0" to-layer="973" to-port="1" />
		<edge from-layer="970" from-port="0" to-layer="973" to-port="2" />
		<edge from-layer="971" from-port="0" to-layer="973" to-port="3" />
		<edge from-layer="972" from-port="0" to-layer="973" to-port="4" />
		<edge from-layer="973" from-port="5" to-layer="1064" to-port="0" />
		<edge from-layer="974" from-port="0" to-layer="975" to-port="0" />
		<edge from-layer="975" from-port="1" to-layer="977" to-port="0" />
		<edge from-layer="976" from-port="0" to-layer="977" to-port="1" />
		<edge from-layer="977" from-port="2" to-layer="978" to-port="1" />
		<edge from-layer="978" from-port="2" to-layer="982" to-port="0" />
		<edge from-layer="978" from-port="2" to-layer="989" to-port="0" />
		<edge from-layer="979" from-port="0" to-layer="981" to-port="0" />
		<edge from-layer="979" from-port="0" to-layer="988" to-port="0" />
		<edge from-layer="980" from-port="0" to-layer="986" to-port="0" />
		<edge from-layer="980" from-port="0" to-layer="987" to-port="0" />
		<edge from-layer="981" from-port="1" to-layer="987" to-port="1" />
		<edge from-layer="982" from-port="1" to-layer="983" to-port="0" />
		<edge from-layer="983" from-port="1" to-layer="985" to-port="0" />
		<edge from-layer="984" from-port="0" to-layer="985" to-port="1" />
		<edge from-layer="985" from-port="2" to-layer="986" to-port="1" />
		<edge from-layer="986" from-port="2" to-layer="987" to-port="2" />
		<edge from-layer="987" from-port="3" to-layer="988" to-port="1" />
		<edge from-layer="988" from-port="2" to-layer="989" to-port="1" />
		<edge from-layer="989" from-port="2" to-layer="1007" to-port="0" />
		<edge from-layer="990" from-port="0" to-layer="991" to-port="0" />
		<edge from-layer="991" from-port="1" to-layer="993" to-port="0" />
		<edge from-layer="992" from-port="0" to-layer="993" to-port="1" />
		<edge from-layer="993" from-port="2" to-layer="994" to-port="1" />
		<edge from-layer="994" from-port="2" to-layer="1005" to-port="0" />
		<edge from-layer="994" from-port="2" to-layer="998" to-port="0" />
		<edge from-layer="995" from-port="0" to-layer="1004" to-port="0" />
		<edge from-layer="995" from-port="0" to-layer="997" to-port="0" />
		<edge from-layer="996" from-port="0" to-layer="1003" to-port="0" />
		<edge from-layer="996" from-port="0" to-layer="1002" to-port="0" />
		<edge from-layer="997" from-port="1" to-layer="1003" to-port="1" />
		<edge from-layer="998" from-port="1" to-layer="999" to-port="0" />
		<edge from-layer="999" from-port="1" to-layer="1001" to-port="0" />
		<edge from-layer="1000" from-port="0" to-layer="1001" to-port="1" />
		<edge from-layer="1001" from-port="2" to-layer="1002" to-port="1" />
		<edge from-layer="1002" from-port="2" to-layer="1003" to-port="2" />
		<edge from-layer="1003" from-port="3" to-layer="1004" to-port="1" />
		<edge from-layer="1004" from-port="2" to-layer="1005" to-port="1" />
		<edge from-layer="1005" from-port="2" to-layer="1006" to-port="0" />
		<edge from-layer="1006" from-port="2" to-layer="1007" to-port="1" />
		<edge from-layer="1007" from-port="2" to-layer="1008" to-port="0" />
		<edge from-layer="1008" from-port="1" to-layer="1013" to-port="0" />
		<edge from-layer="1009" from-port="0" to-layer="1013" to-port="1" />
		<edge from-layer="1010" from-port="0" to-layer="1013" to-port="2" />
		<edge from-layer="1011" from-port="0" to-layer="1013" to-port="3" />
		<edge from-layer="1012" from-port="0" to-layer="1013" to-port="4" />
		<edge from-layer="1013" from-port="5" to-layer="1018" to-port="0" />
		<edge from-layer="1013" from-port="5" to-layer="1064" to-port="1" />
		<edge from-layer="1013" from-port="5" to-layer="1058" to-port="0" />
		<edge from-layer="1014" from-port="0" to-layer="1015" to-port="0" />
		<edge from-layer="1015" from-port="1" to-layer="1017" to-port="0" />
		<edge from-layer="1016" from-port="0" to-layer="1017" to-port="1" />
		<edge from-layer="1017" from-port="2" to-layer="1018" to-port="1" />
		<edge from-layer="1018" from-port="2" to-layer="1022" to-port="0" />
		<edge from-layer="1018" from-port="2" to-layer="1029" to-port="0" />
		<edge from-layer="1019" from-port="0" to-layer="1021" to-port="0" />
		<edge from-layer="1019" from-port="0" to-layer="1028" to-port="0" />
		<edge from-layer="1020" from-port="0" to-layer="1026" to-port="0" />
		<edge from-layer="1020" from-port="0" to-layer="1027" to-port="0" />
		<edge from-layer="1021" from-port="1" to-layer="1027" to-port="1" />
		<edge from-layer="1022" from-port="1" to-layer="1023" to-port="0" />
		<edge from-layer="1023" from-port="1" to-layer="1025" to-port="0" />
		<edge from-layer="1024" from-port="0" to-layer="1025" to-port="1" />
		<edge from-layer="1025" from-port="2" to-layer="1026" to-port="1" />
		<edge from-layer="1026" from-port="2" to-layer="1027" to-port="2" />
		<edge from-layer="1027" from-port="3" to-layer="1028" to-port="1" />
		<edge from-layer="1028" from-port="2" to-layer="1029" to-port="1" />
		<edge from-layer="1029" from-port="2" to-layer="1030" to-port="0" />
		<edge from-layer="1030" from-port="1" to-layer="1035" to-port="0" />
		<edge from-layer="1031" from-port="0" to-layer="1035" to-port="1" />
		<edge from-layer="1032" from-port="0" to-layer="1035" to-port="2" />
		<edge from-layer="1033" from-port="0" to-layer="1035" to-port="3" />
		<edge from-layer="1034" from-port="0" to-layer="1035" to-port="4" />
		<edge from-layer="1035" from-port="5" to-layer="1040" to-port="0" />
		<edge from-layer="1036" from-port="0" to-layer="1037" to-port="0" />
		<edge from-layer="1037" from-port="1" to-layer="1039" to-port="0" />
		<edge from-layer="1038" from-port="0" to-layer="1039" to-port="1" />
		<edge from-layer="1039" from-port="2" to-layer="1040" to-port="1" />
		<edge from-layer="1040" from-port="2" to-layer="1051" to-port="0" />
		<edge from-layer="1040" from-port="2" to-layer="1044" to-port="0" />
		<edge from-layer="1041" from-port="0" to-layer="1050" to-port="0" />
		<edge from-layer="1041" from-port="0" to-layer="1043" to-port="0" />
		<edge from-layer="1042" from-port="0" to-layer="1048" to-port="0" />
		<edge from-layer="1042" from-port="0" to-layer="1049" to-port="0" />
		<edge from-layer="1043" from-port="1" to-layer="1049" to-port="1" />
		<edge from-layer="1044" from-port="1" to-layer="1045" to-port="0" />
		<edge from-layer="1045" from-port="1" to-layer="1047" to-port="0" />
		<edge from-layer="1046" from-port="0" to-layer="1047" to-port="1" />
		<edge from-layer="1047" from-port="2" to-layer="1048" to-port="1" />
		<edge from-layer="1048" from-port="2" to-layer="1049" to-port="2" />
		<edge from-layer="1049" from-port="3" to-layer="1050" to-port="1" />
		<edge from-layer="1050" from-port="2" to-layer="1051" to-port="1" />
		<edge from-layer="1051" from-port="2" to-layer="1052" to-port="0" />
		<edge from-layer="1052" from-port="1" to-layer="1057" to-port="0" />
		<edge from-layer="1053" from-port="0" to-layer="1057" to-port="1" />
		<edge from-layer="1054" from-port="0" to-layer="1057" to-port="2" />
		<edge from-layer="1055" from-port="0" to-layer="1057" to-port="3" />
		<edge from-layer="1056" from-port="0" to-layer="1057" to-port="4" />
		<edge from-layer="1057" from-port="5" to-layer="1058" to-port="1" />
		<edge from-layer="1058" from-port="2" to-layer="1063" to-port="0" />
		<edge from-layer="1059" from-port="0" to-layer="1063" to-port="1" />
		<edge from-layer="1060" from-port="0" to-layer="1063" to-port="2" />
		<edge from-layer="1061" from-port="0" to-layer="1063" to-port="3" />
		<edge from-layer="1062" from-port="0" to-layer="1063" to-port="4" />
		<edge from-layer="1063" from-port="5" to-layer="1064" to-port="2" />
		<edge from-layer="1064" from-port="3" to-layer="1069" to-port="0" />
		<edge from-layer="1065" from-port="0" to-layer="1066" to-port="0" />
		<edge from-layer="1066" from-port="1" to-layer="1068" to-port="0" />
		<edge from-layer="1067" from-port="0" to-layer="1068" to-port="1" />
		<edge from-layer="1068" from-port="2" to-layer="1069" to-port="1" />
		<edge from-layer="1069" from-port="2" to-layer="1073" to-port="0" />
		<edge from-layer="1069" from-port="2" to-layer="1080" to-port="0" />
		<edge from-layer="1070" from-port="0" to-layer="1072" to-port="0" />
		<edge from-layer="1070" from-port="0" to-layer="1079" to-port="0" />
		<edge from-layer="1071" from-port="0" to-layer="1077" to-port="0" />
		<edge from-layer="1071" from-port="0" to-layer="1078" to-port="0" />
		<edge from-layer="1072" from-port="1" to-layer="1078" to-port="1" />
		<edge from-layer="1073" from-port="1" to-layer="1074" to-port="0" />
		<edge from-layer="1074" from-port="1" to-layer="1076" to-port="0" />
		<edge from-layer="1075" from-port="0" to-layer="1076" to-port="1" />
		<edge from-layer="1076" from-port="2" to-layer="1077" to-port="1" />
		<edge from-layer="1077" from-port="2" to-layer="1078" to-port="2" />
		<edge from-layer="1078" from-port="3" to-layer="1079" to-port="1" />
		<edge from-layer="1079" from-port="2" to-layer="1080" to-port="1" />
		<edge from-layer="1080" from-port="2" to-layer="1081" to-port="0" />
		<edge from-layer="1081" from-port="1" to-layer="1086" to-port="0" />
		<edge from-layer="1082" from-port="0" to-layer="1086" to-port="1" />
		<edge from-layer="1083" from-port="0" to-layer="1086" to-port="2" />
		<edge from-layer="1084" from-port="0" to-layer="1086" to-port="3" />
		<edge from-layer="1085" from-port="0" to-layer="1086" to-port="4" />
		<edge from-layer="1086" from-port="5" to-layer="1131" to-port="0" />
		<edge from-layer="1086" from-port="5" to-layer="1246" to-port="1" />
		<edge from-layer="1086" from-port="5" to-layer="1091" to-port="0" />
		<edge from-layer="1087" from-port="0" to-layer="1088" to-port="0" />
		<edge from-layer="1088" from-port="1" to-layer="1090" to-port="0" />
		<edge from-layer="1089" from-port="0" to-layer="1090" to-port="1" />
		<edge from-layer="1090" from-port="2" to-layer="1091" to-port="1" />
		<edge from-layer="1091" from-port="2" to-layer="1102" to-port="0" />
		<edge from-layer="1091" from-port="2" to-layer="1095" to-port="0" />
		<edge from-layer="1092" from-port="0" to-layer="1101" to-port="0" />
		<edge from-layer="1092" from-port="0" to-layer="1094" to-port="0" />
		<edge from-layer="1093" from-port="0" to-layer="1099" to-port="0" />
		<edge from-layer="1093" from-port="0" to-layer="1100" to-port="0" />
		<edge from-layer="1094" from-port="1" to-layer="1100" to-port="1" />
		<edge from-layer="1095" from-port="1" to-layer="1096" to-port="0" />
		<edge from-layer="1096" from-port="1" to-layer="1098" to-port="0" />
		<edge from-layer="1097" from-port="0" to-layer="1098" to-port="1" />
		<edge from-layer="1098" from-port="2" to-layer="1099" to-port="1" />
		<edge from-layer="1099" from-port="2" to-layer="1100" to-port="2" />
		<edge from-layer="1100" from-port="3" to-layer="1101" to-port="1" />
		<edge from-layer="1101" from-port="2" to-layer="1102" to-port="1" />
		<edge from-layer="1102" from-port="2" to-layer="1103" to-port="0" />
		<edge from-layer="1103" from-port="2" to-layer="1104" to-port="1" />
		<edge from-layer="1104" from-port="2" to-layer="1105" to-port="0" />
		<edge from-layer="1105" from-port="1" to-layer="1110" to-port="0" />
		<edge from-layer="1106" from-port="0" to-layer="1110" to-port="1" />
		<edge from-layer="1107" from-port="0" to-layer="1110" to-port="2" />
		<edge from-layer="1108" from-port="0" to-layer="1110" to-port="3" />
		<edge from-layer="1109" from-port="0" to-layer="1110" to-port="4" />
		<edge from-layer="1110" from-port="5" to-layer="1201" to-port="0" />
		<edge from-layer="1111" from-port="0" to-layer="1112" to-port="0" />
		<edge from-layer="1112" from-port="1" to-layer="1114" to-port="0" />
		<edge from-layer="1113" from-port="0" to-layer="1114" to-port="1" />
		<edge from-layer="1114" from-port="2" to-layer="1115" to-port="1" />
		<edge from-layer="1115" from-port="2" to-layer="1119" to-port="0" />
		<edge from-layer="1115" from-port="2" to-layer="1126" to-port="0" />
		<edge from-layer="1116" from-port="0" to-layer="1125" to-port="0" />
		<edge from-layer="1116" from-port="0" to-layer="1118" to-port="0" />
		<edge from-layer="1117" from-port="0" to-layer="1124" to-port="0" />
		<edge from-layer="1117" from-port="0" to-layer="1123" to-port="0" />
		<edge from-layer="1118" from-port="1" to-layer="1124" to-port="1" />
		<edge from-layer="1119" from-port="1" to-layer="1120" to-port="0" />
		<edge from-layer="1120" from-port="1" to-layer="1122" to-port="0" />
		<edge from-layer="1121" from-port="0" to-layer="1122" to-port="1" />
		<edge from-layer="1122" from-port="2" to-layer="1123" to-port="1" />
		<edge from-layer="1123" from-port="2" to-layer="1124" to-port="2" />
		<edge from-layer="1124" from-port="3" to-layer="1125" to-port="1" />
		<edge from-layer="1125" from-port="2" to-layer="1126" to-port="1" />
		<edge from-layer="1126" from-port="2" to-layer="1144" to-port="0" />
		<edge from-layer="1127" from-port="0" to-layer="1128" to-port="0" />
		<edge from-layer="1128" from-port="1" to-layer="1130" to-port="0" />
		<edge from-layer="1129" from-port="0" to-layer="1130" to-port="1" />
		<edge from-layer="1130" from-port="2" to-layer="1131" to-port="1" />
		<edge from-layer="1131" from-port="2" to-layer="1142" to-port="0" />
		<edge from-layer="1131" from-port="2" to-layer="1135" to-port="0" />
		<edge from-layer="1132" from-port="0" to-layer="1141" to-port="0" />
		<edge from-layer="1132" from-port="0" to-layer="1134" to-port="0" />
		<edge from-layer="1133" from-port="0" to-layer="1140" to-port="0" />
		<edge from-layer="1133" from-port="0" to-layer="1139" to-port="0" />
		<edge from-layer="1134" from-port="1" to-layer="1140" to-port="1" />
		<edge from-layer="1135" from-port="1" to-layer="1136" to-port="0" />
		<edge from-layer="1136" from-port="1" to-layer="1138" to-port="0" />
		<edge from-layer="1137" from-port="0" to-layer="1138" to-port="1" />
		<edge from-layer="1138" from-port="2" to-layer="1139" to-port="1" />
		<edge from-layer="1139" from-port="2" to-layer="1140" to-port="2" />
		<edge from-layer="1140" from-port="3" to-layer="1141" to-port="1" />
		<edge from-layer="1141" from-port="2" to-layer="1142" to-port="1" />
		<edge from-layer="1142" from-port="2" to-layer="1143" to-port="0" />
		<edge from-layer="1143" from-port="2" to-layer="1144" to-port="1" />
		<edge from-layer="1144" from-port="2" to-layer="1145" to-port="0" />
		<edge from-layer="1145" from-port="1" to-layer="1150" to-port="0" />
		<edge from-layer="1146" from-port="0" to-layer="1150" to-port="1" />
		<edge from-layer="1147" from-port="0" to-layer="1150" to-port="2" />
		<edge from-layer="1148" from-port="0" to-layer="1150" to-port="3" />
		<edge from-layer="1149" from-port="0" to-layer="1150" to-port="4" />
		<edge from-layer="1150" from-port="5" to-layer="1195" to-port="0" />
		<edge from-layer="1150" from-port="5" to-layer="1201" to-port="1" />
		<edge from-layer="1150" from-port="5" to-layer="1155" to-port="0" />
		<edge from-layer="1151" from-port="0" to-layer="1152" to-port="0" />
		<edge from-layer="1152" from-port="1" to-layer="1154" to-port="0" />
		<edge from-layer="1153" from-port="0" to-layer="1154" to-port="1" />
		<edge from-layer="1154" from-port="2" to-layer="1155" to-port="1" />
		<edge from-layer="1155" from-port="2" to-layer="1159" to-port="0" />
		<edge from-layer="1155" from-port="2" to-layer="1166" to-port="0" />
		<edge from-layer="1156" from-port="0" to-layer="1165" to-port="0" />
		<edge from-layer="1156" from-port="0" to-layer="1158" to-port="0" />
		<edge from-layer="1157" from-port="0" to-layer="1164" to-port="0" />
		<edge from-layer="1157" from-port="0" to-layer="1163" to-port="0" />
		<edge from-layer="1158" from-port="1" to-layer="1164" to-port="1" />
		<edge from-layer="1159" from-port="1" to-layer="1160" to-port="0" />
		<edge from-layer="1160" from-port="1" to-layer="1162" to-port="0" />
		<edge from-layer="1161" from-port="0" to-layer="1162" to-port="1" />
		<edge from-layer="1162" from-port="2" to-layer="1163" to-port="1" />
		<edge from-layer="1163" from-port="2" to-layer="1164" to-port="2" />
		<edge from-layer="1164" from-port="3" to-layer="1165" to-port="1" />
		<edge from-layer="1165" from-port="2" to-layer="1166" to-port="1" />
		<edge from-layer="1166" from-port="2" to-layer="1167" to-port="0" />
		<edge from-layer="1167" from-port="1" to-layer="1172" to-port="0" />
		<edge from-layer="1168" from-port="0" to-layer="1172" to-port="1" />
		<edge from-layer="1169" from-port="0" to-layer="1172" to-port="2" />
		<edge from-layer="1170" from-port="0" to-layer="1172" to-port="3" />
		<edge from-layer="1171" from-port="0" to-layer="1172" to-port="4" />
		<edge from-layer="1172" from-port="5" to-layer="1177" to-port="0" />
		<edge from-layer="1173" from-port="0" to-layer="1174" to-port="0" />
		<edge from-layer="1174" from-port="1" to-layer="1176" to-port="0" />
		<edge from-layer="1175" from-port="0" to-layer="1176" to-port="1" />
		<edge from-layer="1176" from-port="2" to-layer="1177" to-port="1" />
		<edge from-layer="1177" from-port="2" to-layer="1181" to-port="0" />
		<edge from-layer="1177" from-port="2" to-layer="1188" to-port="0" />
		<edge from-layer="1178" from-port="0" to-layer="1180" to-port="0" />
		<edge from-layer="1178" from-port="0" to-layer="1187" to-port="0" />
		<edge from-layer="1179" from-port="0" to-layer="1186" to-port="0" />
		<edge from-layer="1179" from-port="0" to-layer="1185" to-port="0" />
		<edge from-layer="1180" from-port="1" to-layer="1186" to-port="1" />
		<edge from-layer="1181" from-port="1" to-layer="1182" to-port="0" />
		<edge from-layer="1182" from-port="1" to-layer="1184" to-port="0" />
		<edge from-layer="1183" from-port="0" to-layer="1184" to-port="1" />
		<edge from-layer="1184" from-port="2" to-layer="1185" to-port="1" />
		<edge from-layer="1185" from-port="2" to-layer="1186" to-port="2" />
		<edge from-layer="1186" from-port="3" to-layer="1187" to-port="1" />
		<edge from-layer="1187" from-port="2" to-layer="1188" to-port="1" />
		<edge from-layer="1188" from-port="2" to-layer="1189" to-port="0" />
		<edge from-layer="1189" from-port="1" to-layer="1194" to-port="0" />
		<edge from-layer="1190" from-port="0" to-layer="1194" to-port="1" />
		<edge from-layer="1191" from-port="0" to-layer="1194" to-port="2" />
		<edge from-layer="1192" from-port="0" to-layer="1194" to-port="3" />
		<edge from-layer="1193" from-port="0" to-layer="1194" to-port="4" />
		<edge from-layer="1194" from-port="5" to-layer="1195" to-port="1" />
		<edge from-layer="1195" from-port="2" to-layer="1200" to-port="0" />
		<edge from-layer="1196" from-port="0" to-layer="1200" to-port="1" />
		<edge from-layer="1197" from-port="0" to-layer="1200" to-port="2" />
		<edge from-layer="1198" from-port="0" to-layer="1200" to-port="3" />
		<edge from-layer="1199" from-port="0" to-layer="1200" to-port="4" />
		<edge from-layer="1200" from-port="5" to-layer="1201" to-port="2" />
		<edge from-layer="1201" from-port="3" to-layer="1206" to-port="0" />
		<edge from-layer="1202" from-port="0" to-layer="1203" to-port="0" />
		<edge from-layer="1203" from-port="1" to-layer="1205" to-port="0" />
		<edge from-layer="1204" from-port="0" to-layer="1205" to-port="1" />
		<edge from-layer="1205" from-port="2" to-layer="1206" to-port="1" />
		<edge from-layer="1206" from-port="2" to-layer="1210" to-port="0" />
		<edge from-layer="1206" from-port="2" to-layer="1217" to-port="0" />
		<edge from-layer="1207" from-port="0" to-layer="1216" to-port="0" />
		<edge from-layer="1207" from-port="0" to-layer="1209" to-port="0" />
		<edge from-layer="1208" from-port="0" to-layer="1214" to-port="0" />
		<edge from-layer="1208" from-port="0" to-layer="1215" to-port="0" />
		<edge from-layer="1209" from-port="1" to-layer="1215" to-port="1" />
		<edge from-layer="1210" from-port="1" to-layer="1211" to-port="0" />
		<edge from-layer="1211" from-port="1" to-layer="1213" to-port="0" />
		<edge from-layer="1212" from-port="0" to-layer="1213" to-port="1" />
		<edge from-layer="1213" from-port="2" to-layer="1214" to-port="1" />
		<edge from-layer="1214" from-port="2" to-layer="1215" to-port="2" />
		<edge from-layer="1215" from-port="3" to-layer="1216" to-port="1" />
		<edge from-layer="1216" from-port="2" to-layer="1217" to-port="1" />
		<edge from-layer="1217" from-port="2" to-layer="1218" to-port="0" />
		<edge from-layer="1218" from-port="1" to-layer="1223" to-port="0" />
		<edge from-layer="1218" from-port="1" to-layer="1881" to-port="0" />
		<edge from-layer="1218" from-port="1" to-layer="1876" to-port="0" />
		<edge from-layer="1219" from-port="0" to-layer="1223" to-port="1" />
		<edge from-layer="1220" from-port="0" to-layer="1223" to-port="2" />
		<edge from-layer="1221" from-port="0" to-layer="1223" to-port="3" />
		<edge from-layer="1222" from-port="0" to-layer="1223" to-port="4" />
		<edge from-layer="1223" from-port="5" to-layer="1228" to-port="0" />
		<edge from-layer="1224" from-port="0" to-layer="1225" to-port="0" />
		<edge from-layer="1225" from-port="1" to-layer="1227" to-port="0" />
		<edge from-layer="1226" from-port="0" to-layer="1227" to-port="1" />
		<edge from-layer="1227" from-port="2" to-layer="1228" to-port="1" />
		<edge from-layer="1228" from-port="2" to-layer="1232" to-port="0" />
		<edge from-layer="1228" from-port="2" to-layer="1239" to-port="0" />
		<edge from-layer="1229" from-port="0" to-layer="1231" to-port="0" />
		<edge from-layer="1229" from-port="0" to-layer="1238" to-port="0" />
		<edge from-layer="1230" from-port="0" to-layer="1236" to-port="0" />
		<edge from-layer="1230" from-port="0" to-layer="1237" to-port="0" />
		<edge from-layer="1231" from-port="1" to-layer="1237" to-port="1" />
		<edge from-layer="1232" from-port="1" to-layer="1233" to-port="0" />
		<edge from-layer="1233" from-port="1" to-layer="1235" to-port="0" />
		<edge from-layer="1234" from-port="0" to-layer="1235" to-port="1" />
		<edge from-layer="1235" from-port="2" to-layer="1236" to-port="1" />
		<edge from-layer="1236" from-port="2" to-layer="1237" to-port="2" />
		<edge from-layer="1237" from-port="3" to-layer="1238" to-port="1" />
		<edge from-layer="1238" from-port="2" to-layer="1239" to-port="1" />
		<edge from-layer="1239" from-port="2" to-layer="1240" to-port="0" />
		<edge from-layer="1240" from-port="1" to-layer="1245" to-port="0" />
		<edge from-layer="1241" from-port="0" to-layer="1245" to-port="1" />
		<edge from-layer="1242" from-port="0" to-layer="1245" to-port="2" />
		<edge from-layer="1243" from-port="0" to-layer="1245" to-port="3" />
		<edge from-layer="1244" from-port="0" to-layer="1245" to-port="4" />
		<edge from-layer="1245" from-port="5" to-layer="1246" to-port="0" />
		<edge from-layer="1246" from-port="2" to-layer="1273" to-port="0" />
		<edge from-layer="1246" from-port="2" to-layer="1251" to-port="0" />
		<edge from-layer="1247" from-port="0" to-layer="1248" to-port="0" />
		<edge from-layer="1248" from-port="1" to-layer="1250" to-port="0" />
		<edge from-layer="1249" from-port="0" to-layer="1250" to-port="1" />
		<edge from-layer="1250" from-port="2" to-layer="1251" to-port="1" />
		<edge from-layer="1251" from-port="2" to-layer="1255" to-port="0" />
		<edge from-layer="1251" from-port="2" to-layer="1262" to-port="0" />
		<edge from-layer="1252" from-port="0" to-layer="1254" to-port="0" />
		<edge from-layer="1252" from-port="0" to-layer="1261" to-port="0" />
		<edge from-layer="1253" from-port="0" to-layer="1260" to-port="0" />
		<edge from-layer="1253" from-port="0" to-layer="1259" to-port="0" />
		<edge from-layer="1254" from-port="1" to-layer="1260" to-port="1" />
		<edge from-layer="1255" from-port="1" to-layer="1256" to-port="0" />
		<edge from-layer="1256" from-port="1" to-layer="1258" to-port="0" />
		<edge from-layer="1257" from-port="0" to-layer="1258" to-port="1" />
		<edge from-layer="1258" from-port="2" to-layer="1259" to-port="1" />
		<edge from-layer="1259" from-port="2" to-layer="1260" to-port="2" />
		<edge from-layer="1260" from-port="3" to-layer="1261" to-port="1" />
		<edge from-layer="1261" from-port="2" to-layer="1262" to-port="1" />
		<edge from-layer="1262" from-port="2" to-layer="1263" to-port="0" />
		<edge from-layer="1263" from-port="1" to-layer="1268" to-port="0" />
		<edge from-layer="1264" from-port="0" to-layer="1268" to-port="1" />
		<edge from-layer="1265" from-port="0" to-layer="1268" to-port="2" />
		<edge from-layer="1266" from-port="0" to-layer="1268" to-port="3" />
		<edge from-layer="1267" from-port="0" to-layer="1268" to-port="4" />
		<edge from-layer="1268" from-port="5" to-layer="1341" to-port="0" />
		<edge from-layer="1269" from-port="0" to-layer="1270" to-port="0" />
		<edge from-layer="1270" from-port="1" to-layer="1272" to-port="0" />
		<edge from-layer="1271" from-port="0" to-layer="1272" to-port="1" />
		<edge from-layer="1272" from-port="2" to-layer="1273" to-port="1" />
		<edge from-layer="1273" from-port="2" to-layer="1277" to-port="0" />
		<edge from-layer="1273" from-port="2" to-layer="1284" to-port="0" />
		<edge from-layer="1274" from-port="0" to-layer="1276" to-port="0" />
		<edge from-layer="1274" from-port="0" to-layer="1283" to-port="0" />
		<edge from-layer="1275" from-port="0" to-layer="1281" to-port="0" />
		<edge from-layer="1275" from-port="0" to-layer="1282" to-port="0" />
		<edge from-layer="1276" from-port="1" to-layer="1282" to-port="1" />
		<edge from-layer="1277" from-port="1" to-layer="1278" to-port="0" />
		<edge from-layer="1278" from-port="1" to-layer="1280" to-port="0" />
		<edge from-layer="1279" from-port="0" to-layer="1280" to-port="1" />
		<edge from-layer="1280" from-port="2" to-layer="1281" to-port="1" />
		<edge from-layer="1281" from-port="2" to-layer="1282" to-port="2" />
		<edge from-layer="1282" from-port="3" to-layer="1283" to-port="1" />
		<edge from-layer="1283" from-port="2" to-layer="1284" to-port="1" />
		<edge from-layer="1284" from-port="2" to-layer="1285" to-port="0" />
		<edge from-layer="1285" from-port="1" to-layer="1290" to-port="0" />
		<edge from-layer="1286" from-port="0" to-layer="1290" to-port="1" />
		<edge from-layer="1287" from-port="0" to-layer="1290" to-port="2" />
		<edge from-layer="1288" from-port="0" to-layer="1290" to-port="3" />
		<edge from-layer="1289" from-port="0" to-layer="1290" to-port="4" />
		<edge from-layer="1290" from-port="5" to-layer="1341" to-port="1" />
		<edge from-layer="1290" from-port="5" to-layer="1335" to-port="0" />
		<edge from-layer="1290" from-port="5" to-layer="1295" to-port="0" />
		<edge from-layer="1291" from-port="0" to-layer="1292" to-port="0" />
		<edge from-layer="1292" from-port="1" to-layer="1294" to-port="0" />
		<edge from-layer="1293" from-port="0" to-layer="1294" to-port="1" />
		<edge from-layer="1294" from-port="2" to-layer="1295" to-port="1" />
		<edge from-layer="1295" from-port="2" to-layer="1299" to-port="0" />
		<edge from-layer="1295" from-port="2" to-layer="1306" to-port="0" />
		<edge from-layer="1296" from-port="0" to-layer="1298" to-port="0" />
		<edge from-layer="1296" from-port="0" to-layer="1305" to-port="0" />
		<edge from-layer="1297" from-port="0" to-layer="1303" to-port="0" />
		<edge from-layer="1297" from-port="0" to-layer="1304" to-port="0" />
		<edge from-layer="1298" from-port="1" to-layer="1304" to-port="1" />
		<edge from-layer="1299" from-port="1" to-layer="1300" to-port="0" />
		<edge from-layer="1300" from-port="1" to-layer="1302" to-port="0" />
		<edge from-layer="1301" from-port="0" to-layer="1302" to-port="1" />
		<edge from-layer="1302" from-port="2" to-layer="1303" to-port="1" />
		<edge from-layer="1303" from-port="2" to-layer="1304" to-port="2" />
		<edge from-layer="1304" from-port="3" to-layer="1305" to-port="1" />
		<edge from-layer="1305" from-port="2" to-layer="1306" to-port="1" />
		<edge from-layer="1306" from-port="2" to-layer="1307" to-port="0" />
		<edge from-layer="1307" from-port="1" to-layer="1312" to-port="0" />
		<edge from-layer="1308" from-port="0" to-layer="1312" to-port="1" />
		<edge from-layer="1309" from-port="0" to-layer="1312" to-port="2" />
		<edge from-layer="1310" from-port="0" to-layer="1312" to-port="3" />
		<edge from-layer="1311" from-port="0" to-layer="1312" to-port="4" />
		<edge from-layer="1312" from-port="5" to-layer="1317" to-port="0" />
		<edge from-layer="1313" from-port="0" to-layer="1314" to-port="0" />
		<edge from-layer="1314" from-port="1" to-layer="1316" to-port="0" />
		<edge from-layer="1315" from-port="0" to-layer="1316" to-port="1" />
		<edge from-layer="1316" from-port="2" to-layer="1317" to-port="1" />
		<edge from-layer="1317" from-port="2" to-layer="1328" to-port="0" />
		<edge from-layer="1317" from-port="2" to-layer="1321" to-port="0" />
		<edge from-layer="1318" from-port="0" to-layer="1327" to-port="0" />
		<edge from-layer="1318" from-port="0" to-layer="1320" to-port="0" />
		<edge from-layer="1319" from-port="0" to-layer="1325" to-port="0" />
		<edge from-layer="1319" from-port="0" to-layer="1326" to-port="0" />
		<edge from-layer="1320" from-port="1" to-layer="1326" to-port="1" />
		<edge from-layer="1321" from-port="1" to-layer="1322" to-port="0" />
		<edge from-layer="1322" from-port="1" to-layer="1324" to-port="0" />
		<edge from-layer="1323" from-port="0" to-layer="1324" to-port="1" />
		<edge from-layer="1324" from-port="2" to-layer="1325" to-port="1" />
		<edge from-layer="1325" from-port="2" to-layer="1326" to-port="2" />
		<edge from-layer="1326" from-port="3" to-layer="1327" to-port="1" />
		<edge from-layer="1327" from-port="2" to-layer="1328" to-port="1" />
		<edge from-layer="1328" from-port="2" to-layer="1329" to-port="0" />
		<edge from-layer="1329" from-port="1" to-layer="1334" to-port="0" />
		<edge from-layer="1330" from-port="0" to-layer="1334" to-port="1" />
		<edge from-layer="1331" from-port="0" to-layer="1334" to-port="2" />
		<edge from-layer="1332" from-port="0" to-layer="1334" to-port="3" />
		<edge from-layer="1333" from-port="0" to-layer="1334" to-port="4" />
		<edge from-layer="1334" from-port="5" to-layer="1335" to-port="1" />
		<edge from-layer="1335" from-port="2" to-layer="1340" to-port="0" />
		<edge from-layer="1336" from-port="0" to-layer="1340" to-port="1" />
		<edge from-layer="1337" from-port="0" to-layer="1340" to-port="2" />
		<edge from-layer="1338" from-port="0" to-layer="1340" to-port="3" />
		<edge from-layer="1339" from-port="0" to-layer="1340" to-port="4" />
		<edge from-layer="1340" from-port="5" to-layer="1341" to-port="2" />
		<edge from-layer="1341" from-port="3" to-layer="1346" to-port="0" />
		<edge from-layer="1342" from-port="0" to-layer="1343" to-port="0" />
		<edge from-layer="1343" from-port="1" to-layer="1345" to-port="0" />
		<edge from-layer="1344" from-port="0" to-layer="1345" to-port="1" />
		<edge from-layer="1345" from-port="2" to-layer="1346" to-port="1" />
		<edge from-layer="1346" from-port="2" to-layer="1357" to-port="0" />
		<edge from-layer="1346" from-port="2" to-layer="1350" to-port="0" />
		<edge from-layer="1347" from-port="0" to-layer="1356" to-port="0" />
		<edge from-layer="1347" from-port="0" to-layer="1349" to-port="0" />
		<edge from-layer="1348" from-port="0" to-layer="1354" to-port="0" />
		<edge from-layer="1348" from-port="0" to-layer="1355" to-port="0" />
		<edge from-layer="1349" from-port="1" to-layer="1355" to-port="1" />
		<edge from-layer="1350" from-port="1" to-layer="1351" to-port="0" />
		<edge from-layer="1351" from-port="1" to-layer="1353" to-port="0" />
		<edge from-layer="1352" from-port="0" to-layer="1353" to-port="1" />
		<edge from-layer="1353" from-port="2" to-layer="1354" to-port="1" />
		<edge from-layer="1354" from-port="2" to-layer="1355" to-port="2" />
		<edge from-layer="1355" from-port="3" to-layer="1356" to-port="1" />
		<edge from-layer="1356" from-port="2" to-layer="1357" to-port="1" />
		<edge from-layer="1357" from-port="2" to-layer="1358" to-port="0" />
		<edge from-layer="1358" from-port="1" to-layer="1363" to-port="0" />
		<edge from-layer="1358" from-port="1" to-layer="1746" to-port="0" />
		<edge from-layer="1358" from-port="1" to-layer="1751" to-port="0" />
		<edge from-layer="1359" from-port="0" to-layer="1363" to-port="1" />
		<edge from-layer="1360" from-port="0" to-layer="1363" to-port="2" />
		<edge from-layer="1361" from-port="0" to-layer="1363" to-port="3" />
		<edge from-layer="1362" from-port="0" to-layer="1363" to-port="4" />
		<edge from-layer="1363" from-port="5" to-layer="1368" to-port="0" />
		<edge from-layer="1364" from-port="0" to-layer="1365" to-port="0" />
		<edge from-layer="1365" from-port="1" to-layer="1367" to-port="0" />
		<edge from-layer="1366" from-port="0" to-layer="1367" to-port="1" />
		<edge from-layer="1367" from-port="2" to-layer="1368" to-port="1" />
		<edge from-layer="1368" from-port="2" to-layer="1372" to-port="0" />
		<edge from-layer="1368" from-port="2" to-layer="1379" to-port="0" />
		<edge from-layer="1369" from-port="0" to-layer="1371" to-port="0" />
		<edge from-layer="1369" from-port="0" to-layer="1378" to-port="0" />
		<edge from-layer="1370" from-port="0" to-layer="1377" to-port="0" />
		<edge from-layer="1370" from-port="0" to-layer="1376" to-port="0" />
		<edge from-layer="1371" from-port="1" to-layer="1377" to-port="1" />
		<edge from-layer="1372" from-port="1" to-layer="1373" to-port="0" />
		<edge from-layer="1373" from-port="1" to-layer="1375" to-port="0" />
		<edge from-layer="1374" from-port="0" to-layer="1375" to-port="1" />
		<edge from-layer="1375" from-port="2" to-layer="1376" to-port="1" />
		<edge from-layer="1376" from-port="2" to-layer="1377" to-port="2" />
		<edge from-layer="1377" from-port="3" to-layer="1378" to-port="1" />
		<edge from-layer="1378" from-port="2" to-layer="1379" to-port="1" />
		<edge from-layer="1379" from-port="2" to-layer="1380" to-port="0" />
		<edge from-layer="1380" from-port="1" to-layer="1385" to-port="0" />
		<edge from-layer="1381" from-port="0" to-layer="1385" to-port="1" />
		<edge from-layer="1382" from-port="0" to-layer="1385" to-port="2" />
		<edge from-layer="1383" from-port="0" to-layer="1385" to-port="3" />
		<edge from-layer="1384" from-port="0" to-layer="1385" to-port="4" />
		<edge from-layer="1385" from-port="5" to-layer="1386" to-port="0" />
		<edge from-layer="1386" from-port="2" to-layer="1391" to-port="0" />
		<edge from-layer="1386" from-port="2" to-layer="1413" to-port="0" />
		<edge from-layer="1387" from-port="0" to-layer="1388" to-port="0" />
		<edge from-layer="1388" from-port="1" to-layer="1390" to-port="0" />
		<edge from-layer="1389" from-port="0" to-layer="1390" to-port="1" />
		<edge from-layer="1390" from-port="2" to-layer="1391" to-port="1" />
		<edge from-layer="1391" from-port="2" to-layer="1395" to-port="0" />
		<edge from-layer="1391" from-port="2" to-layer="1402" to-port="0" />
		<edge from-layer="1392" from-port="0" to-layer="1401" to-port="0" />
		<edge from-layer="1392" from-port="0" to-layer="1394" to-port="0" />
		<edge from-layer="1393" from-port="0" to-layer="1400" to-port="0" />
		<edge from-layer="1393" from-port="0" to-layer="1399" to-port="0" />
		<edge from-layer="1394" from-port="1" to-layer="1400" to-port="1" />
		<edge from-layer="1395" from-port="1" to-layer="1396" to-port="0" />
		<edge from-layer="1396" from-port="1" to-layer="1398" to-port="0" />
		<edge from-layer="1397" from-port="0" to-layer="1398" to-port="1" />
		<edge from-layer="1398" from-port="2" to-layer="1399" to-port="1" />
		<edge from-layer="1399" from-port="2" to-layer="1400" to-port="2" />
		<edge from-layer="1400" from-port="3" to-layer="1401" to-port="1" />
		<edge from-layer="1401" from-port="2" to-layer="1402" to-port="1" />
		<edge from-layer="1402" from-port="2" to-layer="1403" to-port="0" />
		<edge from-layer="1403" from-port="1" to-layer="1408" to-port="0" />
		<edge from-layer="1404" from-port="0" to-layer="1408" to-port="1" />
		<edge from-layer="1405" from-port="0" to-layer="1408" to-port="2" />
		<edge from-layer="1406" from-port="0" to-layer="1408" to-port="3" />
		<edge from-layer="1407" from-port="0" to-layer="1408" to-port="4" />
		<edge from-layer="1408" from-port="5" to-layer="1598" to-port="0" />
		<edge from-layer="1409" from-port="0" to-layer="1410" to-port="0" />
		<edge from-layer="1410" from-port="1" to-layer="1412" to-port="0" />
		<edge from-layer="1411" from-port="0" to-layer="1412" to-port="1" />
		<edge from-layer="1412" from-port="2" to-layer="1413" to-port="1" />
		<edge from-layer="1413" from-port="2" to-layer="1417" to-port="0" />
		<edge from-layer="1413" from-port="2" to-layer="1424" to-port="0" />
		<edge from-layer="1414" from-port="0" to-layer="1416" to-port="0" />
		<edge from-layer="1414" from-port="0" to-layer="1423" to-port="0" />
		<edge from-layer="1415" from-port="0" to-layer="1421" to-port="0" />
		<edge from-layer="1415" from-port="0" to-layer="1422" to-port="0" />
		<edge from-layer="1416" from-port="1" to-layer="1422" to-port="1" />
		<edge from-layer="1417" from-port="1" to-layer="1418" to-port="0" />
		<edge from-layer="1418" from-port="1" to-layer="1420" to-port="0" />
		<edge from-layer="1419" from-port="0" to-layer="1420" to-port="1" />
		<edge from-layer="1420" from-port="2" to-layer="1421" to-port="1" />
		<edge from-layer="1421" from-port="2" to-layer="1422" to-port="2" />
		<edge from-layer="1422" from-port="3" to-layer="1423" to-port="1" />
		<edge from-layer="1423" from-port="2" to-layer="1424" to-port="1" />
		<edge from-layer="1424" from-port="2" to-layer="1425" to-port="0" />
		<edge from-layer="1425" from-port="1" to-layer="1430" to-port="0" />
		<edge from-layer="1426" from-port="0" to-layer="1430" to-port="1" />
		<edge from-layer="1427" from-port="0" to-layer="1430" to-port="2" />
		<edge from-layer="1428" from-port="0" to-layer="1430" to-port="3" />
		<edge from-layer="1429" from-port="0" to-layer="1430" to-port="4" />
		<edge from-layer="1430" from-port="5" to-layer="1435" to-port="0" />
		<edge from-layer="1430" from-port="5" to-layer="1598" to-port="1" />
		<edge from-layer="1430" from-port="5" to-layer="1557" to-port="0" />
		<edge from-layer="1431" from-port="0" to-layer="1432" to-port="0" />
		<edge from-layer="1432" from-port="1" to-layer="1434" to-port="0" />
		<edge from-layer="1433" from-port="0" to-layer="1434" to-port="1" />
		<edge from-layer="1434" from-port="2" to-layer="1435" to-port="1" />
		<edge from-layer="1435" from-port="2" to-layer="1439" to-port="0" />
		<edge from-layer="1435" from-port="2" to-layer="1446" to-port="0" />
		<edge from-layer="1436" from-port="0" to-layer="1438" to-port="0" />
		<edge from-layer="1436" from-port="0" to-layer="1445" to-port="0" />
		<edge from-layer="1437" from-port="0" to-layer="1444" to-port="0" />
		<edge from-layer="1437" from-port="0" to-layer="1443" to-port="0" />
		<edge from-layer="1438" from-port="1" to-layer="1444" to-port="1" />
		<edge from-layer="1439" from-port="1" to-layer="1440" to-port="0" />
		<edge from-layer="1440" from-port="1" to-layer="1442" to-port="0" />
		<edge from-layer="1441" from-port="0" to-layer="1442" to-port="1" />
		<edge from-layer="1442" from-port="2" to-layer="1443" to-port="1" />
		<edge from-layer="1443" from-port="2" to-layer="1444" to-port="2" />
		<edge from-layer="1444" from-port="3" to-layer="1445" to-port="1" />
		<edge from-layer="1445" from-port="2" to-layer="1446" to-port="1" />
		<edge from-layer="1446" from-port="2" to-layer="1447" to-port="0" />
		<edge from-layer="1447" from-port="1" to-layer="1452" to-port="0" />
		<edge from-layer="1448" from-port="0" to-layer="1452" to-port="1" />
		<edge from-layer="1449" from-port="0" to-layer="1452" to-port="2" />
		<edge from-layer="1450" from-port="0" to-layer="1452" to-port="3" />
		<edge from-layer="1451" from-port="0" to-layer="1452" to-port="4" />
		<edge from-layer="1452" from-port="5" to-layer="1497" to-port="0" />
		<edge from-layer="1452" from-port="5" to-layer="1457" to-port="0" />
		<edge from-layer="1453" from-port="0" to-layer="1454" to-port="0" />
		<edge from-layer="1454" from-port="1" to-layer="1456" to-port="0" />
		<edge from-layer="1455" from-port="0" to-layer="1456" to-port="1" />
		<edge from-layer="1456" from-port="2" to-layer="1457" to-port="1" />
		<edge from-layer="1457" from-port="2" to-layer="1461" to-port="0" />
		<edge from-layer="1457" from-port="2" to-layer="1468" to-port="0" />
		<edge from-layer="1458" from-port="0" to-layer="1460" to-port="0" />
		<edge from-layer="1458" from-port="0" to-layer="1467" to-port="0" />
		<edge from-layer="1459" from-port="0" to-layer="1466" to-port="0" />
		<edge from-layer="1459" from-port="0" to-layer="1465" to-port="0" />
		<edge from-layer="1460" from-port="1" to-layer="1466" to-port="1" />
		<edge from-layer="1461" from-port="1" to-layer="1462" to-port="0" />
		<edge from-layer="1462" from-port="1" to-layer="1464" to-port="0" />
		<edge from-layer="1463" from-port="0" to-layer="1464" to-port="1" />
		<edge from-layer="1464" from-port="2" to-layer="1465" to-port="1" />
		<edge from-layer="1465" from-port="2" to-layer="1466" to-port="2" />
		<edge from-layer="1466" from-port="3" to-layer="1467" to-port="1" />
		<edge from-layer="1467" from-port="2" to-layer="1468" to-port="1" />
		<edge from-layer="1468" from-port="2" to-layer="1469" to-port="0" />
		<edge from-layer="1469" from-port="1" to-layer="1474" to-port="0" />
		<edge from-layer="1470" from-port="0" to-layer="1474" to-port="1" />
		<edge from-layer="1471" from-port="0" to-layer="1474" to-port="2" />
		<edge from-layer="1472" from-port="0" to-layer="1474" to-port="3" />
		<edge from-layer="1473" from-port="0" to-layer="1474" to-port="4" />
		<edge from-layer="1474" from-port="5" to-layer="1479" to-port="0" />
		<edge from-layer="1475" from-port="0" to-layer="1476" to-port="0" />
		<edge from-layer="1476" from-port="1" to-layer="1478" to-port="0" />
		<edge from-layer="1477" from-port="0" to-layer="1478" to-port="1" />
		<edge from-layer="1478" from-port="2" to-layer="1479" to-port="1" />
		<edge from-layer="1479" from-port="2" to-layer="1483" to-port="0" />
		<edge from-layer="1479" from-port="2" to-layer="1490" to-port="0" />
		<edge from-layer="1480" from-port="0" to-layer="1489" to-port="0" />
		<edge from-layer="1480" from-port="0" to-layer="1482" to-port="0" />
		<edge from-layer="1481" from-port="0" to-layer="1488" to-port="0" />
		<edge from-layer="1481" from-port="0" to-layer="1487" to-port="0" />
		<edge from-layer="1482" from-port="1" to-layer="1488" to-port="1" />
		<edge from-layer="1483" from-port="1" to-layer="1484" to-port="0" />
		<edge from-layer="1484" from-port="1" to-layer="1486" to-port="0" />
		<edge from-layer="1485" from-port="0" to-layer="1486" to-port="1" />
		<edge from-layer="1486" from-port="2" to-layer="1487" to-port="1" />
		<edge from-layer="1487" from-port="2" to-layer="1488" to-port="2" />
		<edge from-layer="1488" from-port="3" to-layer="1489" to-port="1" />
		<edge from-layer="1489" from-port="2" to-layer="1490" to-port="1" />
		<edge from-layer="1490" from-port="2" to-layer="1491" to-port="0" />
		<edge from-layer="1491" from-port="1" to-layer="1496" to-port="0" />
		<edge from-layer="1492" from-port="0" to-layer="1496" to-port="1" />
		<edge from-layer="1493" from-port="0" to-layer="1496" to-port="2" />
		<edge from-layer="1494" from-port="0" to-layer="1496" to-port="3" />
		<edge from-layer="1495" from-port="0" to-layer="1496" to-port="4" />
		<edge from-layer="1496" from-port="5" to-layer="1497" to-port="1" />
		<edge from-layer="1497" from-port="2" to-layer="1502" to-port="0" />
		<edge from-layer="1498" from-port="0" to-layer="1502" to-port="1" />
		<edge from-layer="1499" from-port="0" to-layer="1502" to-port="2" />
		<edge from-layer="1500" from-port="0" to-layer="1502" to-port="3" />
		<edge from-layer="1501" from-port="0" to-layer="1502" to-port="4" />
		<edge from-layer="1502" from-port="5" to-layer="1507" to-port="0" />
		<edge from-layer="1502" from-port="5" to-layer="1547" to-port="0" />
		<edge from-layer="1503" from-port="0" to-layer="1504" to-port="0" />
		<edge from-layer="1504" from-port="1" to-layer="1506" to-port="0" />
		<edge from-layer="1505" from-port="0" to-layer="1506" to-port="1" />
		<edge from-layer="1506" from-port="2" to-layer="1507" to-port="1" />
		<edge from-layer="1507" from-port="2" to-layer="1511" to-port="0" />
		<edge from-layer="1507" from-port="2" to-layer="1518" to-port="0" />
		<edge from-layer="1508" from-port="0" to-layer="1510" to-port="0" />
		<edge from-layer="1508" from-port="0" to-layer="1517" to-port="0" />
		<edge from-layer="1509" from-port="0" to-layer="1516" to-port="0" />
		<edge from-layer="1509" from-port="0" to-layer="1515" to-port="0" />
		<edge from-layer="1510" from-port="1" to-layer="1516" to-port="1" />
		<edge from-layer="1511" from-port="1" to-layer="1512" to-port="0" />
		<edge from-layer="1512" from-port="1" to-layer="1514" to-port="0" />
		<edge from-layer="1513" from-port="0" to-layer="1514" to-port="1" />
		<edge from-layer="1514" from-port="2" to-layer="1515" to-port="1" />
		<edge from-layer="1515" from-port="2" to-layer="1516" to-port="2" />
		<edge from-layer="1516" from-port="3" to-layer="1517" to-port="1" />
		<edge from-layer="1517" from-port="2" to-layer="1518" to-port="1" />
		<edge from-layer="1518" from-port="2" to-layer="1519" to-port="0" />
		<edge from-layer="1519" from-port="1" to-layer="1524" to-port="0" />
		<edge from-layer="1520" from-port="0" to-layer="1524" to-port="1" />
		<edge from-layer="1521" from-port="0" to-layer="1524" to-port="2" />
		<edge from-layer="1522" from-port="0" to-layer="1524" to-port="3" />
		<edge from-layer="1523" from-port="0" to-layer="1524" to-port="4" />
		<edge from-layer="1524" from-port="5" to-layer="1529" to-port="0" />
		<edge from-layer="1525" from-port="0" to-layer="1526" to-port="0" />
		<edge from-layer="1526" from-port="1" to-layer="1528" to-port="0" />
		<edge from-layer="1527" from-port="0" to-layer="1528" to-port="1" />
		<edge from-layer="1528" from-port="2" to-layer="1529" to-port="1" />
		<edge from-layer="1529" from-port="2" to-layer="1540" to-port="0" />
		<edge from-layer="1529" from-port="2" to-layer="1533" to-port="0" />
		<edge from-layer="1530" from-port="0" to-layer="1539" to-port="0" />
		<edge from-layer="1530" from-port="0" to-layer="1532" to-port="0" />
		<edge from-layer="1531" from-port="0" to-layer="1537" to-port="0" />
		<edge from-layer="1531" from-port="0" to-layer="1538" to-port="0" />
		<edge from-layer="1532" from-port="1" to-layer="1538" to-port="1" />
		<edge from-layer="1533" from-port="1" to-layer="1534" to-port="0" />
		<edge from-layer="1534" from-port="1" to-layer="1536" to-port="0" />
		<edge from-layer="1535" from-port="0" to-layer="1536" to-port="1" />
		<edge from-layer="1536" from-port="2" to-layer="1537" to-port="1" />
		<edge from-layer="1537" from-port="2" to-layer="1538" to-port="2" />
		<edge from-layer="1538" from-port="3" to-layer="1539" to-port="1" />
		<edge from-layer="1539" from-port="2" to-layer="1540" to-port="1" />
		<edge from-layer="1540" from-port="2" to-layer="1541" to-port="0" />
		<edge from-layer="1541" from-port="1" to-layer="1546" to-port="0" />
		<edge from-layer="1542" from-port="0" to-layer="1546" to-port="1" />
		<edge from-layer="1543" from-port="0" to-layer="1546" to-port="2" />
		<edge from-layer="1544" from-port="0" to-layer="1546" to-port="3" />
		<edge from-layer="1545" from-port="0" to-layer="1546" to-port="4" />
		<edge from-layer="1546" from-port="5" to-layer="1547" to-port="1" />
		<edge from-layer="1547" from-port="2" to-layer="1552" to-port="0" />
		<edge from-layer="1548" from-port="0" to-layer="1552" to-port="1" />
		<edge from-layer="1549" from-port="0" to-layer="1552" to-port="2" />
		<edge from-layer="1550" from-port="0" to-layer="1552" to-port="3" />
		<edge from-layer="1551" from-port="0" to-layer="1552" to-port="4" />
		<edge from-layer="1552" from-port="5" to-layer="1575" to-port="0" />
		<edge from-layer="1553" from-port="0" to-layer="1554" to-port="0" />
		<edge from-layer="1554" from-port="1" to-layer="1556" to-port="0" />
		<edge from-layer="1555" from-port="0" to-layer="1556" to-port="1" />
		<edge from-layer="1556" from-port="2" to-layer="1557" to-port="1" />
		<edge from-layer="1557" from-port="2" to-layer="1561" to-port="0" />
		<edge from-layer="1557" from-port="2" to-layer="1568" to-port="0" />
		<edge from-layer="1558" from-port="0" to-layer="1560" to-port="0" />
		<edge from-layer="1558" from-port="0" to-layer="1567" to-port="0" />
		<edge from-layer="1559" from-port="0" to-layer="1565" to-port="0" />
		<edge from-layer="1559" from-port="0" to-layer="1566" to-port="0" />
		<edge from-layer="1560" from-port="1" to-layer="1566" to-port="1" />
		<edge from-layer="1561" from-port="1" to-layer="1562" to-port="0" />
		<edge from-layer="1562" from-port="1" to-layer="1564" to-port="0" />
		<edge from-layer="1563" from-port="0" to-layer="1564" to-port="1" />
		<edge from-layer="1564" from-port="2" to-layer="1565" to-port="1" />
		<edge from-layer="1565" from-port="2" to-layer="1566" to-port="2" />
		<edge from-layer="1566" from-port="3" to-layer="1567" to-port="1" />
		<edge from-layer="1567" from-port="2" to-layer="1568" to-port="1" />
		<edge from-layer="1568" from-port="2" to-layer="1569" to-port="0" />
		<edge from-layer="1569" from-port="1" to-layer="1574" to-port="0" />
		<edge from-layer="1570" from-port="0" to-layer="1574" to-port="1" />
		<edge from-layer="1571" from-port="0" to-layer="1574" to-port="2" />
		<edge from-layer="1572" from-port="0" to-layer="1574" to-port="3" />
		<edge from-layer="1573" from-port="0" to-layer="1574" to-port="4" />
		<edge from-layer="1574" from-port="5" to-layer="1575" to-port="1" />
		<edge from-layer="1575" from-port="2" to-layer="1580" to-port="0" />
		<edge from-layer="1576" from-port="0" to-layer="1577" to-port="0" />
		<edge from-layer="1577" from-port="1" to-layer="1579" to-port="0" />
		<edge from-layer="1578" from-port="0" to-layer="1579" to-port="1" />
		<edge from-layer="1579" from-port="2" to-layer="1580" to-port="1" />
		<edge from-layer="1580" from-port="2" to-layer="1584" to-port="0" />
		<edge from-layer="1580" from-port="2" to-layer="1591" to-port="0" />
		<edge from-layer="1581" from-port="0" to-layer="1590" to-port="0" />
		<edge from-layer="1581" from-port="0" to-layer="1583" to-port="0" />
		<edge from-layer="1582" from-port="0" to-layer="1588" to-port="0" />
		<edge from-layer="1582" from-port="0" to-layer="1589" to-port="0" />
		<edge from-layer="1583" from-port="1" to-layer="1589" to-port="1" />
		<edge from-layer="1584" from-port="1" to-layer="1585" to-port="0" />
		<edge from-layer="1585" from-port="1" to-layer="1587" to-port="0" />
		<edge from-layer="1586" from-port="0" to-layer="1587" to-port="1" />
		<edge from-layer="1587" from-port="2" to-layer="1588" to-port="1" />
		<edge from-layer="1588" from-port="2" to-layer="1589" to-port="2" />
		<edge from-layer="1589" from-port="3" to-layer="1590" to-port="1" />
		<edge from-layer="1590" from-port="2" to-layer="1591" to-port="1" />
		<edge from-layer="1591" from-port="2" to-layer="1592" to-port="0" />
		<edge from-layer="1592" from-port="1" to-layer="1597" to-port="0" />
		<edge from-layer="1593" from-port="0" to-layer="1597" to-port="1" />
		<edge from-layer="1594" from-port="0" to-layer="1597" to-port="2" />
		<edge from-layer="1595" from-port="0" to-layer="1597" to-port="3" />
		<edge from-layer="1596" from-port="0" to-layer="1597" to-port="4" />
		<edge from-layer="1597" from-port="5" to-layer="1598" to-port="2" />
		<edge from-layer="1598" from-port="3" to-layer="1603" to-port="0" />
		<edge from-layer="1599" from-port="0" to-layer="1600" to-port="0" />
		<edge from-layer="1600" from-port="1" to-layer="1602" to-port="0" />
		<edge from-layer="1601" from-port="0" to-layer="1602" to-port="1" />
		<edge from-layer="1602" from-port="2" to-layer="1603" to-port="1" />
		<edge from-layer="1603" from-port="2" to-layer="1607" to-port="0" />
		<edge from-layer="1603" from-port="2" to-layer="1614" to-port="0" />
		<edge from-layer="1604" from-port="0" to-layer="1606" to-port="0" />
		<edge from-layer="1604" from-port="0" to-layer="1613" to-port="0" />
		<edge from-layer="1605" from-port="0" to-layer="1611" to-port="0" />
		<edge from-layer="1605" from-port="0" to-layer="1612" to-port="0" />
		<edge from-layer="1606" from-port="1" to-layer="1612" to-port="1" />
		<edge from-layer="1607" from-port="1" to-layer="1608" to-port="0" />
		<edge from-layer="1608" from-port="1" to-layer="1610" to-port="0" />
		<edge from-layer="1609" from-port="0" to-layer="1610" to-port="1" />
		<edge from-layer="1610" from-port="2" to-layer="1611" to-port="1" />
		<edge from-layer="1611" from-port="2" to-layer="1612" to-port="2" />
		<edge from-layer="1612" from-port="3" to-layer="1613" to-port="1" />
		<edge from-layer="1613" from-port="2" to-layer="1614" to-port="1" />
		<edge from-layer="1614" from-port="2" to-layer="1615" to-port="0" />
		<edge from-layer="1615" from-port="1" to-layer="1616" to-port="0" />
		<edge from-layer="1615" from-port="1" to-layer="1621" to-port="0" />
		<edge from-layer="1616" from-port="1" to-layer="2011" to-port="0" />
		<edge from-layer="1617" from-port="0" to-layer="1621" to-port="1" />
		<edge from-layer="1618" from-port="0" to-layer="1621" to-port="2" />
		<edge from-layer="1619" from-port="0" to-layer="1621" to-port="3" />
		<edge from-layer="1620" from-port="0" to-layer="1621" to-port="4" />
		<edge from-layer="1621" from-port="5" to-layer="1636" to-port="0" />
		<edge from-layer="1622" from-port="0" to-layer="1630" to-port="0" />
		<edge from-layer="1622" from-port="0" to-layer="1624" to-port="0" />
		<edge from-layer="1623" from-port="0" to-layer="1628" to-port="1" />
		<edge from-layer="1623" from-port="0" to-layer="1629" to-port="0" />
		<edge from-layer="1624" from-port="1" to-layer="1627" to-port="0" />
		<edge from-layer="1625" from-port="0" to-layer="1627" to-port="1" />
		<edge from-layer="1626" from-port="0" to-layer="1627" to-port="2" />
		<edge from-layer="1627" from-port="3" to-layer="1628" to-port="0" />
		<edge from-layer="1627" from-port="4" to-layer="1629" to-port="2" />
		<edge from-layer="1628" from-port="2" to-layer="1629" to-port="1" />
		<edge from-layer="1629" from-port="3" to-layer="1630" to-port="1" />
		<edge from-layer="1630" from-port="2" to-layer="1635" to-port="0" />
		<edge from-layer="1631" from-port="0" to-layer="1635" to-port="1" />
		<edge from-layer="1632" from-port="0" to-layer="1635" to-port="2" />
		<edge from-layer="1633" from-port="0" to-layer="1635" to-port="3" />
		<edge from-layer="1634" from-port="0" to-layer="1635" to-port="4" />
		<edge from-layer="1635" from-port="5" to-layer="1636" to-port="1" />
		<edge from-layer="1636" from-port="2" to-layer="1647" to-port="0" />
		<edge from-layer="1636" from-port="2" to-layer="1640" to-port="0" />
		<edge from-layer="1637" from-port="0" to-layer="1646" to-port="0" />
		<edge from-layer="1637" from-port="0" to-layer="1639" to-port="0" />
		<edge from-layer="1638" from-port="0" to-layer="1644" to-port="0" />
		<edge from-layer="1638" from-port="0" to-layer="1645" to-port="0" />
		<edge from-layer="1639" from-port="1" to-layer="1645" to-port="1" />
		<edge from-layer="1640" from-port="1" to-layer="1641" to-port="0" />
		<edge from-layer="1641" from-port="1" to-layer="1643" to-port="0" />
		<edge from-layer="1642" from-port="0" to-layer="1643" to-port="1" />
		<edge from-layer="1643" from-port="2" to-layer="1644" to-port="1" />
		<edge from-layer="1644" from-port="2" to-layer="1645" to-port="2" />
		<edge from-layer="1645" from-port="3" to-layer="1646" to-port="1" />
		<edge from-layer="1646" from-port="2" to-layer="1647" to-port="1" />
		<edge from-layer="1647" from-port="2" to-layer="1648" to-port="0" />
		<edge from-layer="1648" from-port="1" to-layer="1653" to-port="0" />
		<edge from-layer="1649" from-port="0" to-layer="1653" to-port="1" />
		<edge from-layer="1650" from-port="0" to-layer="1653" to-port="2" />
		<edge from-layer="1651" from-port="0" to-layer="1653" to-port="3" />
		<edge from-layer="1652" from-port="0" to-layer="1653" to-port="4" />
		<edge from-layer="1653" from-port="5" to-layer="1658" to-port="0" />
		<edge from-layer="1654" from-port="0" to-layer="1655" to-port="0" />
		<edge from-layer="1655" from-port="1" to-layer="1657" to-port="0" />
		<edge from-layer="1656" from-port="0" to-layer="1657" to-port="1" />
		<edge from-layer="1657" from-port="2" to-layer="1658" to-port="1" />
		<edge from-layer="1658" from-port="2" to-layer="1662" to-port="0" />
		<edge from-layer="1658" from-port="2" to-layer="1669" to-port="0" />
		<edge from-layer="1659" from-port="0" to-layer="1661" to-port="0" />
		<edge from-layer="1659" from-port="0" to-layer="1668" to-port="0" />
		<edge from-layer="1660" from-port="0" to-layer="1666" to-port="0" />
		<edge from-layer="1660" from-port="0" to-layer="1667" to-port="0" />
		<edge from-layer="1661" from-port="1" to-layer="1667" to-port="1" />
		<edge from-layer="1662" from-port="1" to-layer="1663" to-port="0" />
		<edge from-layer="1663" from-port="1" to-layer="1665" to-port="0" />
		<edge from-layer="1664" from-port="0" to-layer="1665" to-port="1" />
		<edge from-layer="1665" from-port="2" to-layer="1666" to-port="1" />
		<edge from-layer="1666" from-port="2" to-layer="1667" to-port="2" />
		<edge from-layer="1667" from-port="3" to-layer="1668" to-port="1" />
		<edge from-layer="1668" from-port="2" to-layer="1669" to-port="1" />
		<edge from-layer="1669" from-port="2" to-layer="1670" to-port="0" />
		<edge from-layer="1670" from-port="1" to-layer="1675" to-port="0" />
		<edge from-layer="1671" from-port="0" to-layer="1675" to-port="1" />
		<edge from-layer="1672" from-port="0" to-layer="1675" to-port="2" />
		<edge from-layer="1673" from-port="0" to-layer="1675" to-port="3" />
		<edge from-layer="1674" from-port="0" to-layer="1675" to-port="4" />
		<edge from-layer="1675" from-port="5" to-layer="1690" to-port="0" />
		<edge from-layer="1676" from-port="0" to-layer="1678" to-port="0" />
		<edge from-layer="1676" from-port="0" to-layer="1684" to-port="0" />
		<edge from-layer="1677" from-port="0" to-layer="1683" to-port="0" />
		<edge from-layer="1677" from-port="0" to-layer="1682" to-port="1" />
		<edge from-layer="1678" from-port="1" to-layer="1681" to-port="0" />
		<edge from-layer="1679" from-port="0" to-layer="1681" to-port="1" />
		<edge from-layer="1680" from-port="0" to-layer="1681" to-port="2" />
		<edge from-layer="1681" from-port="4" to-layer="1683" to-port="2" />
		<edge from-layer="1681" from-port="3" to-layer="1682" to-port="0" />
		<edge from-layer="1682" from-port="2" to-layer="1683" to-port="1" />
		<edge from-layer="1683" from-port="3" to-layer="1684" to-port="1" />
		<edge from-layer="1684" from-port="2" to-layer="1689" to-port="0" />
		<edge from-layer="1685" from-port="0" to-layer="1689" to-port="1" />
		<edge from-layer="1686" from-port="0" to-layer="1689" to-port="2" />
		<edge from-layer="1687" from-port="0" to-layer="1689" to-port="3" />
		<edge from-layer="1688" from-port="0" to-layer="1689" to-port="4" />
		<edge from-layer="1689" from-port="5" to-layer="1690" to-port="1" />
		<edge from-layer="1690" from-port="2" to-layer="1694" to-port="0" />
		<edge from-layer="1690" from-port="2" to-layer="1701" to-port="0" />
		<edge from-layer="1691" from-port="0" to-layer="1693" to-port="0" />
		<edge from-layer="1691" from-port="0" to-layer="1700" to-port="0" />
		<edge from-layer="1692" from-port="0" to-layer="1698" to-port="0" />
		<edge from-layer="1692" from-port="0" to-layer="1699" to-port="0" />
		<edge from-layer="1693" from-port="1" to-layer="1699" to-port="1" />
		<edge from-layer="1694" from-port="1" to-layer="1695" to-port="0" />
		<edge from-layer="1695" from-port="1" to-layer="1697" to-port="0" />
		<edge from-layer="1696" from-port="0" to-layer="1697" to-port="1" />
		<edge from-layer="1697" from-port="2" to-layer="1698" to-port="1" />
		<edge from-layer="1698" from-port="2" to-layer="1699" to-port="2" />
		<edge from-layer="1699" from-port="3" to-layer="1700" to-port="1" />
		<edge from-layer="1700" from-port="2" to-layer="1701" to-port="1" />
		<edge from-layer="1701" from-port="2" to-layer="1702" to-port="0" />
		<edge from-layer="1702" from-port="1" to-layer="1707" to-port="0" />
		<edge from-layer="1703" from-port="0" to-layer="1707" to-port="1" />
		<edge from-layer="1704" from-port="0" to-layer="1707" to-port="2" />
		<edge from-layer="1705" from-port="0" to-layer="1707" to-port="3" />
		<edge from-layer="1706" from-port="0" to-layer="1707" to-port="4" />
		<edge from-layer="1707" from-port="5" to-layer="1712" to-port="0" />
		<edge from-layer="1708" from-port="0" to-layer="1709" to-port="0" />
		<edge from-layer="1709" from-port="1" to-layer="1711" to-port="0" />
		<edge from-layer="1710" from-port="0" to-layer="1711" to-port="1" />
		<edge from-layer="1711" from-port="2" to-layer="1712" to-port="1" />
		<edge from-layer="1712" from-port="2" to-layer="1723" to-port="0" />
		<edge from-layer="1712" from-port="2" to-layer="1716" to-port="0" />
		<edge from-layer="1713" from-port="0" to-layer="1722" to-port="0" />
		<edge from-layer="1713" from-port="0" to-layer="1715" to-port="0" />
		<edge from-layer="1714" from-port="0" to-layer="1720" to-port="0" />
		<edge from-layer="1714" from-port="0" to-layer="1721" to-port="0" />
		<edge from-layer="1715" from-port="1" to-layer="1721" to-port="1" />
		<edge from-layer="1716" from-port="1" to-layer="1717" to-port="0" />
		<edge from-layer="1717" from-port="1" to-layer="1719" to-port="0" />
		<edge from-layer="1718" from-port="0" to-layer="1719" to-port="1" />
		<edge from-layer="1719" from-port="2" to-layer="1720" to-port="1" />
		<edge from-layer="1720" from-port="2" to-layer="1721" to-port="2" />
		<edge from-layer="1721" from-port="3" to-layer="1722" to-port="1" />
		<edge from-layer="1722" from-port="2" to-layer="1723" to-port="1" />
		<edge from-layer="1723" from-port="2" to-layer="1724" to-port="0" />
		<edge from-layer="1724" from-port="1" to-layer="1729" to-port="0" />
		<edge from-layer="1725" from-port="0" to-layer="1729" to-port="1" />
		<edge from-layer="1726" from-port="0" to-layer="1729" to-port="2" />
		<edge from-layer="1727" from-port="0" to-layer="1729" to-port="3" />
		<edge from-layer="1728" from-port="0" to-layer="1729" to-port="4" />
		<edge from-layer="1729" from-port="5" to-layer="1734" to-port="0" />
		<edge from-layer="1730" from-port="0" to-layer="1731" to-port="0" />
		<edge from-layer="1731" from-port="1" to-layer="1733" to-port="0" />
		<edge from-layer="1732" from-port="0" to-layer="1733" to-port="1" />
		<edge from-layer="1733" from-port="2" to-layer="1734" to-port="1" />
		<edge from-layer="1734" from-port="2" to-layer="1738" to-port="0" />
		<edge from-layer="1734" from-port="2" to-layer="1745" to-port="0" />
		<edge from-layer="1735" from-port="0" to-layer="1737" to-port="0" />
		<edge from-layer="1735" from-port="0" to-layer="1744" to-port="0" />
		<edge from-layer="1736" from-port="0" to-layer="1742" to-port="0" />
		<edge from-layer="1736" from-port="0" to-layer="1743" to-port="0" />
		<edge from-layer="1737" from-port="1" to-layer="1743" to-port="1" />
		<edge from-layer="1738" from-port="1" to-layer="1739" to-port="0" />
		<edge from-layer="1739" from-port="1" to-layer="1741" to-port="0" />
		<edge from-layer="1740" from-port="0" to-layer="1741" to-port="1" />
		<edge from-layer="1741" from-port="2" to-layer="1742" to-port="1" />
		<edge from-layer="1742" from-port="2" to-layer="1743" to-port="2" />
		<edge from-layer="1743" from-port="3" to-layer="1744" to-port="1" />
		<edge from-layer="1744" from-port="2" to-layer="1745" to-port="1" />
		<edge from-layer="1745" from-port="2" to-layer="2010" to-port="0" />
		<edge from-layer="1746" from-port="1" to-layer="2009" to-port="0" />
		<edge from-layer="1747" from-port="0" to-layer="1751" to-port="1" />
		<edge from-layer="1748" from-port="0" to-layer="1751" to-port="2" />
		<edge from-layer="1749" from-port="0" to-layer="1751" to-port="3" />
		<edge from-layer="1750" from-port="0" to-layer="1751" to-port="4" />
		<edge from-layer="1751" from-port="5" to-layer="1766" to-port="0" />
		<edge from-layer="1752" from-port="0" to-layer="1760" to-port="0" />
		<edge from-layer="1752" from-port="0" to-layer="1754" to-port="0" />
		<edge from-layer="1753" from-port="0" to-layer="1759" to-port="0" />
		<edge from-layer="1753" from-port="0" to-layer="1758" to-port="1" />
		<edge from-layer="1754" from-port="1" to-layer="1757" to-port="0" />
		<edge from-layer="1755" from-port="0" to-layer="1757" to-port="1" />
		<edge from-layer="1756" from-port="0" to-layer="1757" to-port="2" />
		<edge from-layer="1757" from-port="4" to-layer="1759" to-port="2" />
		<edge from-layer="1757" from-port="3" to-layer="1758" to-port="0" />
		<edge from-layer="1758" from-port="2" to-layer="1759" to-port="1" />
		<edge from-layer="1759" from-port="3" to-layer="1760" to-port="1" />
		<edge from-layer="1760" from-port="2" to-layer="1765" to-port="0" />
		<edge from-layer="1761" from-port="0" to-layer="1765" to-port="1" />
		<edge from-layer="1762" from-port="0" to-layer="1765" to-port="2" />
		<edge from-layer="1763" from-port="0" to-layer="1765" to-port="3" />
		<edge from-layer="1764" from-port="0" to-layer="1765" to-port="4" />
		<edge from-layer="1765" from-port="5" to-layer="1766" to-port="1" />
		<edge from-layer="1766" from-port="2" to-layer="1777" to-port="0" />
		<edge from-layer="1766" from-port="2" to-layer="1770" to-port="0" />
		<edge from-layer="1767" from-port="0" to-layer="1769" to-port="0" />
		<edge from-layer="1767" from-port="0" to-layer="1776" to-port="0" />
		<edge from-layer="1768" from-port="0" to-layer="1774" to-port="0" />
		<edge from-layer="1768" from-port="0" to-layer="1775" to-port="0" />
		<edge from-layer="1769" from-port="1" to-layer="1775" to-port="1" />
		<edge from-layer="1770" from-port="1" to-layer="1771" to-port="0" />
		<edge from-layer="1771" from-port="1" to-layer="1773" to-port="0" />
		<edge from-layer="1772" from-port="0" to-layer="1773" to-port="1" />
		<edge from-layer="1773" from-port="2" to-layer="1774" to-port="1" />
		<edge from-layer="1774" from-port="2" to-layer="1775" to-port="2" />
		<edge from-layer="1775" from-port="3" to-layer="1776" to-port="1" />
		<edge from-layer="1776" from-port="2" to-layer="1777" to-port="1" />
		<edge from-layer="1777" from-port="2" to-layer="1778" to-port="0" />
		<edge from-layer="1778" from-port="1" to-layer="1783" to-port="0" />
		<edge from-layer="1779" from-port="0" to-layer="1783" to-port="1" />
		<edge from-layer="1780" from-port="0" to-layer="1783" to-port="2" />
		<edge from-layer="1781" from-port="0" to-layer="1783" to-port="3" />
		<edge from-layer="1782" from-port="0" to-layer="1783" to-port="4" />
		<edge from-layer="1783" from-port="5" to-layer="1788" to-port="0" />
		<edge from-layer="1784" from-port="0" to-layer="1785" to-port="0" />
		<edge from-layer="1785" from-port="1" to-layer="1787" to-port="0" />
		<edge from-layer="1786" from-port="0" to-layer="1787" to-port="1" />
		<edge from-layer="1787" from-port="2" to-layer="1788" to-port="1" />
		<edge from-layer="1788" from-port="2" to-layer="1792" to-port="0" />
		<edge from-layer="1788" from-port="2" to-layer="1799" to-port="0" />
		<edge from-layer="1789" from-port="0" to-layer="1791" to-port="0" />
		<edge from-layer="1789" from-port="0" to-layer="1798" to-port="0" />
		<edge from-layer="1790" from-port="0" to-layer="1796" to-port="0" />
		<edge from-layer="1790" from-port="0" to-layer="1797" to-port="0" />
		<edge from-layer="1791" from-port="1" to-layer="1797" to-port="1" />
		<edge from-layer="1792" from-port="1" to-layer="1793" to-port="0" />
		<edge from-layer="1793" from-port="1" to-layer="1795" to-port="0" />
		<edge from-layer="1794" from-port="0" to-layer="1795" to-port="1" />
		<edge from-layer="1795" from-port="2" to-layer="1796" to-port="1" />
		<edge from-layer="1796" from-port="2" to-layer="1797" to-port="2" />
		<edge from-layer="1797" from-port="3" to-layer="1798" to-port="1" />
		<edge from-layer="1798" from-port="2" to-layer="1799" to-port="1" />
		<edge from-layer="1799" from-port="2" to-layer="1800" to-port="0" />
		<edge from-layer="1800" from-port="1" to-layer="1805" to-port="0" />
		<edge from-layer="1801" from-port="0" to-layer="1805" to-port="1" />
		<edge from-layer="1802" from-port="0" to-layer="1805" to-port="2" />
		<edge from-layer="1803" from-port="0" to-layer="1805" to-port="3" />
		<edge from-layer="1804" from-port="0" to-layer="1805" to-port="4" />
		<edge from-layer="1805" from-port="5" to-layer="1820" to-port="0" />
		<edge from-layer="1806" from-port="0" to-layer="1808" to-port="0" />
		<edge from-layer="1806" from-port="0" to-layer="1814" to-port="0" />
		<edge from-layer="1807" from-port="0" to-layer="1812" to-port="1" />
		<edge from-layer="1807" from-port="0" to-layer="1813" to-port="0" />
		<edge from-layer="1808" from-port="1" to-layer="1811" to-port="0" />
		<edge from-layer="1809" from-port="0" to-layer="1811" to-port="1" />
		<edge from-layer="1810" from-port="0" to-layer="1811" to-port="2" />
		<edge from-layer="1811" from-port="3" to-layer="1812" to-port="0" />
		<edge from-layer="1811" from-port="4" to-layer="1813" to-port="2" />
		<edge from-layer="1812" from-port="2" to-layer="1813" to-port="1" />
		<edge from-layer="1813" from-port="3" to-layer="1814" to-port="1" />
		<edge from-layer="1814" from-port="2" to-layer="1819" to-port="0" />
		<edge from-layer="1815" from-port="0" to-layer="1819" to-port="1" />
		<edge from-layer="1816" from-port="0" to-layer="1819" to-port="2" />
		<edge from-layer="1817" from-port="0" to-layer="1819" to-port="3" />
		<edge from-layer="1818" from-port="0" to-layer="1819" to-port="4" />
		<edge from-layer="1819" from-port="5" to-layer="1820" to-port="1" />
		<edge from-layer="1820" from-port="2" to-layer="1824" to-port="0" />
		<edge from-layer="1820" from-port="2" to-layer="1831" to-port="0" />
		<edge from-layer="1821" from-port="0" to-layer="1823" to-port="0" />
		<edge from-layer="1821" from-port="0" to-layer="1830" to-port="0" />
		<edge from-layer="1822" from-port="0" to-layer="1828" to-port="0" />
		<edge from-layer="1822" from-port="0" to-layer="1829" to-port="0" />
		<edge from-layer="1823" from-port="1" to-layer="1829" to-port="1" />
		<edge from-layer="1824" from-port="1" to-layer="1825" to-port="0" />
		<edge from-layer="1825" from-port="1" to-layer="1827" to-port="0" />
		<edge from-layer="1826" from-port="0" to-layer="1827" to-port="1" />
		<edge from-layer="1827" from-port="2" to-layer="1828" to-port="1" />
		<edge from-layer="1828" from-port="2" to-layer="1829" to-port="2" />
		<edge from-layer="1829" from-port="3" to-layer="1830" to-port="1" />
		<edge from-layer="1830" from-port="2" to-layer="1831" to-port="1" />
		<edge from-layer="1831" from-port="2" to-layer="1832" to-port="0" />
		<edge from-layer="1832" from-port="1" to-layer="1837" to-port="0" />
		<edge from-layer="1833" from-port="0" to-layer="1837" to-port="1" />
		<edge from-layer="1834" from-port="0" to-layer="1837" to-port="2" />
		<edge from-layer="1835" from-port="0" to-layer="1837" to-port="3" />
		<edge from-layer="1836" from-port="0" to-layer="1837" to-port="4" />
		<edge from-layer="1837" from-port="5" to-layer="1842" to-port="0" />
		<edge from-layer="1838" from-port="0" to-layer="1839" to-port="0" />
		<edge from-layer="1839" from-port="1" to-layer="1841" to-port="0" />
		<edge from-layer="1840" from-port="0" to-layer="1841" to-port="1" />
		<edge from-layer="1841" from-port="2" to-layer="1842" to-port="1" />
		<edge from-layer="1842" from-port="2" to-layer="1846" to-port="0" />
		<edge from-layer="1842" from-port="2" to-layer="1853" to-port="0" />
		<edge from-layer="1843" from-port="0" to-layer="1845" to-port="0" />
		<edge from-layer="1843" from-port="0" to-layer="1852" to-port="0" />
		<edge from-layer="1844" from-port="0" to-layer="1850" to-port="0" />
		<edge from-layer="1844" from-port="0" to-layer="1851" to-port="0" />
		<edge from-layer="1845" from-port="1" to-layer="1851" to-port="1" />
		<edge from-layer="1846" from-port="1" to-layer="1847" to-port="0" />
		<edge from-layer="1847" from-port="1" to-layer="1849" to-port="0" />
		<edge from-layer="1848" from-port="0" to-layer="1849" to-port="1" />
		<edge from-layer="1849" from-port="2" to-layer="1850" to-port="1" />
		<edge from-layer="1850" from-port="2" to-layer="1851" to-port="2" />
		<edge from-layer="1851" from-port="3" to-layer="1852" to-port="1" />
		<edge from-layer="1852" from-port="2" to-layer="1853" to-port="1" />
		<edge from-layer="1853" from-port="2" to-layer="1854" to-port="0" />
		<edge from-layer="1854" from-port="1" to-layer="1859" to-port="0" />
		<edge from-layer="1855" from-port="0" to-layer="1859" to-port="1" />
		<edge from-layer="1856" from-port="0" to-layer="1859" to-port="2" />
		<edge from-layer="1857" from-port="0" to-layer="1859" to-port="3" />
		<edge from-layer="1858" from-port="0" to-layer="1859" to-port="4" />
		<edge from-layer="1859" from-port="5" to-layer="1864" to-port="0" />
		<edge from-layer="1860" from-port="0" to-layer="1861" to-port="0" />
		<edge from-layer="1861" from-port="1" to-layer="1863" to-port="0" />
		<edge from-layer="1862" from-port="0" to-layer="1863" to-port="1" />
		<edge from-layer="1863" from-port="2" to-layer="1864" to-port="1" />
		<edge from-layer="1864" from-port="2" to-layer="1868" to-port="0" />
		<edge from-layer="1864" from-port="2" to-layer="1875" to-port="0" />
		<edge from-layer="1865" from-port="0" to-layer="1867" to-port="0" />
		<edge from-layer="1865" from-port="0" to-layer="1874" to-port="0" />
		<edge from-layer="1866" from-port="0" to-layer="1872" to-port="0" />
		<edge from-layer="1866" from-port="0" to-layer="1873" to-port="0" />
		<edge from-layer="1867" from-port="1" to-layer="1873" to-port="1" />
		<edge from-layer="1868" from-port="1" to-layer="1869" to-port="0" />
		<edge from-layer="1869" from-port="1" to-layer="1871" to-port="0" />
		<edge from-layer="1870" from-port="0" to-layer="1871" to-port="1" />
		<edge from-layer="1871" from-port="2" to-layer="1872" to-port="1" />
		<edge from-layer="1872" from-port="2" to-layer="1873" to-port="2" />
		<edge from-layer="1873" from-port="3" to-layer="1874" to-port="1" />
		<edge from-layer="1874" from-port="2" to-layer="1875" to-port="1" />
		<edge from-layer="1875" from-port="2" to-layer="2008" to-port="0" />
		<edge from-layer="1876" from-port="1" to-layer="2007" to-port="0" />
		<edge from-layer="1877" from-port="0" to-layer="1881" to-port="1" />
		<edge from-layer="1878" from-port="0" to-layer="1881" to-port="2" />
		<edge from-layer="1879" from-port="0" to-layer="1881" to-port="3" />
		<edge from-layer="1880" from-port="0" to-layer="1881" to-port="4" />
		<edge from-layer="1881" from-port="5" to-layer="1896" to-port="0" />
		<edge from-layer="1882" from-port="0" to-layer="1884" to-port="0" />
		<edge from-layer="1882" from-port="0" to-layer="1890" to-port="0" />
		<edge from-layer="1883" from-port="0" to-layer="1888" to-port="1" />
		<edge from-layer="1883" from-port="0" to-layer="1889" to-port="0" />
		<edge from-layer="1884" from-port="1" to-layer="1887" to-port="0" />
		<edge from-layer="1885" from-port="0" to-layer="1887" to-port="1" />
		<edge from-layer="1886" from-port="0" to-layer="1887" to-port="2" />
		<edge from-layer="1887" from-port="3" to-layer="1888" to-port="0" />
		<edge from-layer="1887" from-port="4" to-layer="1889" to-port="2" />
		<edge from-layer="1888" from-port="2" to-layer="1889" to-port="1" />
		<edge from-layer="1889" from-port="3" to-layer="1890" to-port="1" />
		<edge from-layer="1890" from-port="2" to-layer="1895" to-port="0" />
		<edge from-layer="1891" from-port="0" to-layer="1895" to-port="1" />
		<edge from-layer="1892" from-port="0" to-layer="1895" to-port="2" />
		<edge from-layer="1893" from-port="0" to-layer="1895" to-port="3" />
		<edge from-layer="1894" from-port="0" to-layer="1895" to-port="4" />
		<edge from-layer="1895" from-port="5" to-layer="1896" to-port="1" />
		<edge from-layer="1896" from-port="2" to-layer="1900" to-port="0" />
		<edge from-layer="1896" from-port="2" to-layer="1907" to-port="0" />
		<edge from-layer="1897" from-port="0" to-layer="1899" to-port="0" />
		<edge from-layer="1897" from-port="0" to-layer="1906" to-port="0" />
		<edge from-layer="1898" from-port="0" to-layer="1904" to-port="0" />
		<edge from-layer="1898" from-port="0" to-layer="1905" to-port="0" />
		<edge from-layer="1899" from-port="1" to-layer="1905" to-port="1" />
		<edge from-layer="1900" from-port="1" to-layer="1901" to-port="0" />
		<edge from-layer="1901" from-port="1" to-layer="1903" to-port="0" />
		<edge from-layer="1902" from-port="0" to-layer="1903" to-port="1" />
		<edge from-layer="1903" from-port="2" to-layer="1904" to-port="1" />
		<edge from-layer="1904" from-port="2" to-layer="1905" to-port="2" />
		<edge from-layer="1905" from-port="3" to-layer="1906" to-port="1" />
		<edge from-layer="1906" from-port="2" to-layer="1907" to-port="1" />
		<edge from-layer="1907" from-port="2" to-layer="1908" to-port="0" />
		<edge from-layer="1908" from-port="1" to-layer="1913" to-port="0" />
		<edge from-layer="1909" from-port="0" to-layer="1913" to-port="1" />
		<edge from-layer="1910" from-port="0" to-layer="1913" to-port="2" />
		<edge from-layer="1911" from-port="0" to-layer="1913" to-port="3" />
		<edge from-layer="1912" from-port="0" to-layer="1913" to-port="4" />
		<edge from-layer="1913" from-port="5" to-layer="1918" to-port="0" />
		<edge from-layer="1914" from-port="0" to-layer="1915" to-port="0" />
		<edge from-layer="1915" from-port="1" to-layer="1917" to-port="0" />
		<edge from-layer="1916" from-port="0" to-layer="1917" to-port="1" />
		<edge from-layer="1917" from-port="2" to-layer="1918" to-port="1" />
		<edge from-layer="1918" from-port="2" to-layer="1922" to-port="0" />
		<edge from-layer="1918" from-port="2" to-layer="1929" to-port="0" />
		<edge from-layer="1919" from-port="0" to-layer="1921" to-port="0" />
		<edge from-layer="1919" from-port="0" to-layer="1928" to-port="0" />
		<edge from-layer="1920" from-port="0" to-layer="1926" to-port="0" />
		<edge from-layer="1920" from-port="0" to-layer="1927" to-port="0" />
		<edge from-layer="1921" from-port="1" to-layer="1927" to-port="1" />
		<edge from-layer="1922" from-port="1" to-layer="1923" to-port="0" />
		<edge from-layer="1923" from-port="1" to-layer="1925" to-port="0" />
		<edge from-layer="1924" from-port="0" to-layer="1925" to-port="1" />
		<edge from-layer="1925" from-port="2" to-layer="1926" to-port="1" />
		<edge from-layer="1926" from-port="2" to-layer="1927" to-port="2" />
		<edge from-layer="1927" from-port="3" to-layer="1928" to-port="1" />
		<edge from-layer="1928" from-port="2" to-layer="1929" to-port="1" />
		<edge from-layer="1929" from-port="2" to-layer="1930" to-port="0" />
		<edge from-layer="1930" from-port="1" to-layer="1935" to-port="0" />
		<edge from-layer="1931" from-port="0" to-layer="1935" to-port="1" />
		<edge from-layer="1932" from-port="0" to-layer="1935" to-port="2" />
		<edge from-layer="1933" from-port="0" to-layer="1935" to-port="3" />
		<edge from-layer="1934" from-port="0" to-layer="1935" to-port="4" />
		<edge from-layer="1935" from-port="5" to-layer="1950" to-port="0" />
		<edge from-layer="1936" from-port="0" to-layer="1938" to-port="0" />
		<edge from-layer="1936" from-port="0" to-layer="1944" to-port="0" />
		<edge from-layer="1937" from-port="0" to-layer="1942" to-port="1" />
		<edge from-layer="1937" from-port="0" to-layer="1943" to-port="0" />
		<edge from-layer="1938" from-port="1" to-layer="1941" to-port="0" />
		<edge from-layer="1939" from-port="0" to-layer="1941" to-port="1" />
		<edge from-layer="1940" from-port="0" to-layer="1941" to-port="2" />
		<edge from-layer="1941" from-port="3" to-layer="1942" to-port="0" />
		<edge from-layer="1941" from-port="4" to-layer="1943" to-port="2" />
		<edge from-layer="1942" from-port="2" to-layer="1943" to-port="1" />
		<edge from-layer="1943" from-port="3" to-layer="1944" to-port="1" />
		<edge from-layer="1944" from-port="2" to-layer="1949" to-port="0" />
		<edge from-layer="1945" from-port="0" to-layer="1949" to-port="1" />
		<edge from-layer="1946" from-port="0" to-layer="1949" to-port="2" />
		<edge from-layer="1947" from-port="0" to-layer="1949" to-port="3" />
		<edge from-layer="1948" from-port="0" to-layer="1949" to-port="4" />
		<edge from-layer="1949" from-port="5" to-layer="1950" to-port="1" />
		<edge from-layer="1950" from-port="2" to-layer="1954" to-port="0" />
		<edge from-layer="1950" from-port="2" to-layer="1961" to-port="0" />
		<edge from-layer="1951" from-port="0" to-layer="1953" to-port="0" />
		<edge from-layer="1951" from-port="0" to-layer="1960" to-port="0" />
		<edge from-layer="1952" from-port="0" to-layer="1958" to-port="0" />
		<edge from-layer="1952" from-port="0" to-layer="1959" to-port="0" />
		<edge from-layer="1953" from-port="1" to-layer="1959" to-port="1" />
		<edge from-layer="1954" from-port="1" to-layer="1955" to-port="0" />
		<edge from-layer="1955" from-port="1" to-layer="1957" to-port="0" />
		<edge from-layer="1956" from-port="0" to-layer="1957" to-port="1" />
		<edge from-layer="1957" from-port="2" to-layer="1958" to-port="1" />
		<edge from-layer="1958" from-port="2" to-layer="1959" to-port="2" />
		<edge from-layer="1959" from-port="3" to-layer="1960" to-port="1" />
		<edge from-layer="1960" from-port="2" to-layer="1961" to-port="1" />
		<edge from-layer="1961" from-port="2" to-layer="1962" to-port="0" />
		<edge from-layer="1962" from-port="1" to-layer="1967" to-port="0" />
		<edge from-layer="1963" from-port="0" to-layer="1967" to-port="1" />
		<edge from-layer="1964" from-port="0" to-layer="1967" to-port="2" />
		<edge from-layer="1965" from-port="0" to-layer="1967" to-port="3" />
		<edge from-layer="1966" from-port="0" to-layer="1967" to-port="4" />
		<edge from-layer="1967" from-port="5" to-layer="1972" to-port="0" />
		<edge from-layer="1968" from-port="0" to-layer="1969" to-port="0" />
		<edge from-layer="1969" from-port="1" to-layer="1971" to-port="0" />
		<edge from-layer="1970" from-port="0" to-layer="1971" to-port="1" />
		<edge from-layer="1971" from-port="2" to-layer="1972" to-port="1" />
		<edge from-layer="1972" from-port="2" to-layer="1976" to-port="0" />
		<edge from-layer="1972" from-port="2" to-layer="1983" to-port="0" />
		<edge from-layer="1973" from-port="0" to-layer="1975" to-port="0" />
		<edge from-layer="1973" from-port="0" to-layer="1982" to-port="0" />
		<edge from-layer="1974" from-port="0" to-layer="1980" to-port="0" />
		<edge from-layer="1974" from-port="0" to-layer="1981" to-port="0" />
		<edge from-layer="1975" from-port="1" to-layer="1981" to-port="1" />
		<edge from-layer="1976" from-port="1" to-layer="1977" to-port="0" />
		<edge from-layer="1977" from-port="1" to-layer="1979" to-port="0" />
		<edge from-layer="1978" from-port="0" to-layer="1979" to-port="1" />
		<edge from-layer="1979" from-port="2" to-layer="1980" to-port="1" />
		<edge from-layer="1980" from-port="2" to-layer="1981" to-port="2" />
		<edge from-layer="1981" from-port="3" to-layer="1982" to-port="1" />
		<edge from-layer="1982" from-port="2" to-layer="1983" to-port="1" />
		<edge from-layer="1983" from-port="2" to-layer="1984" to-port="0" />
		<edge from-layer="1984" from-port="1" to-layer="1989" to-port="0" />
		<edge from-layer="1985" from-port="0" to-layer="1989" to-port="1" />
		<edge from-layer="1986" from-port="0" to-layer="1989" to-port="2" />
		<edge from-layer="1987" from-port="0" to-layer="1989" to-port="3" />
		<edge from-layer="1988" from-port="0" to-layer="1989" to-port="4" />
		<edge from-layer="1989" from-port="5" to-layer="1994" to-port="0" />
		<edge from-layer="1990" from-port="0" to-layer="1991" to-port="0" />
		<edge from-layer="1991" from-port="1" to-layer="1993" to-port="0" />
		<edge from-layer="1992" from-port="0" to-layer="1993" to-port="1" />
		<edge from-layer="1993" from-port="2" to-layer="1994" to-port="1" />
		<edge from-layer="1994" from-port="2" to-layer="1998" to-port="0" />
		<edge from-layer="1994" from-port="2" to-layer="2005" to-port="0" />
		<edge from-layer="1995" from-port="0" to-layer="1997" to-port="0" />
		<edge from-layer="1995" from-port="0" to-layer="2004" to-port="0" />
		<edge from-layer="1996" from-port="0" to-layer="2002" to-port="0" />
		<edge from-layer="1996" from-port="0" to-layer="2003" to-port="0" />
		<edge from-layer="1997" from-port="1" to-layer="2003" to-port="1" />
		<edge from-layer="1998" from-port="1" to-layer="1999" to-port="0" />
		<edge from-layer="1999" from-port="1" to-layer="2001" to-port="0" />
		<edge from-layer="2000" from-port="0" to-layer="2001" to-port="1" />
		<edge from-layer="2001" from-port="2" to-layer="2002" to-port="1" />
		<edge from-layer="2002" from-port="2" to-layer="2003" to-port="2" />
		<edge from-layer="2003" from-port="3" to-layer="2004" to-port="1" />
		<edge from-layer="2004" from-port="2" to-layer="2005" to-port="1" />
		<edge from-layer="2005" from-port="2" to-layer="2006" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
		<nncf>
			<friendly_names_were_updated value="True" />
			<quantization>
				<advanced_parameters value="{'overflow_fix': 'enable', 'quantize_outputs': False, 'inplace_statistics': True, 'disable_channel_alignment': True, 'disable_bias_correction': False, 'batchwise_statistics': None, 'activations_quantization_params': None, 'weights_quantization_params': None, 'quantizer_propagation_rule': '3', 'activations_range_estimator_params': {'min': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}, 'max': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}}, 'weights_range_estimator_params': {'min': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}, 'max': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}}, 'bias_correction_params': {'apply_for_all_nodes': False, 'threshold': None}, 'smooth_quant_alphas': {'convolution': -1, 'matmul': 0.95}, 'smooth_quant_alpha': None, 'backend_params': {}}" />
				<fast_bias_correction value="True" />
				<ignored_scope>
					<names value="['/layers.13/cv1/conv/Conv/from64/partial_sum/Add', '/layers.13/cv1/conv/Conv/from64/partial_sum/Resize', '/layers.13/cv1/conv/Conv/from0/partial_sum/Add', '/layers.13/cv1/conv/Conv/from0/partial_sum/Resize', '/layers.16/cv1/conv/Conv/from32/partial_sum/Add', '/layers.16/cv1/conv/Conv/from32/partial_sum/Resize', '/layers.16/cv1/conv/Conv/from0/partial_sum/Add', '/layers.16/cv1/conv/Conv/from0/partial_sum/Resize']" />
					<types value="['MatMul', 'Softmax']" />
				</ignored_scope>
				<model_type value="None" />
				<preset value="mixed" />
				<subset_size value="128" />
				<target_device value="ANY" />
			</quantization>
			<version value="3.4.0" />
		</nncf>
	</rt_info>
</net>
