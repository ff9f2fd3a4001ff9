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
		<layer id="9" name="Constant_23332" type="Const" version="opset1">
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
		<layer id="10" name="Convert_23333" type="Convert" version="opset1">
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
		<layer id="11" name="Constant_23334" type="Const" version="opset1">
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
		<layer id="31" name="Constant_23336" type="Const" version="opset1">
			<data element_type="i8" shape="24, 16, 3, 3" offset="620" size="3456" />
			<output>
				<port id="0" precision="I8">
					<dim>24</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="32" name="Convert_23337" type="Convert" version="opset1">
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
		<layer id="33" name="Constant_23338" type="Const" version="opset1">
			<data element_type="f32" shape="24, 1, 1, 1" offset="4076" size="96" />
			<output>
				<port id="0" precision="FP32">
					<dim>24</dim>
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
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="36" name="layers.1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="24" offset="4172" size="96" />
			<output>
				<port id="0" precision="FP32" names="layers.1.conv.bias">
					<dim>24</dim>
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
					<dim>24</dim>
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
					<dim>24</dim>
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
		<layer id="46" name="/layers.1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>24</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="47" name="/layers.1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.1/act/Relu_output_0">
					<dim>1</dim>
					<dim>24</dim>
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
			<data element_type="f32" shape="" offset="4268" size="4" />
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
			<data element_type="f32" shape="" offset="4268" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="52" name="/layers.1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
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
					<dim>24</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="53" name="Constant_23340" type="Const" version="opset1">
			<data element_type="i8" shape="32, 24, 1, 1" offset="4272" size="768" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="54" name="Convert_23341" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="55" name="Constant_23342" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="5040" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="56" name="/layers.2/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>24</dim>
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
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="57" name="/layers.2/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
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
		<layer id="58" name="layers.2.cv1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="5168" size="128" />
			<output>
				<port id="0" precision="FP32" names="layers.2.cv1.conv.bias">
					<dim>32</dim>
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
					<dim>32</dim>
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
		<layer id="68" name="/layers.2/cv1/conv/Conv" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="/layers.2/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="69" name="/layers.2/cv1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.2/cv1/act/Relu_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="70" name="/layers.2/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5296" size="8" />
			<output>
				<port id="0" precision="I64" names="/layers.2/Constant_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="71" name="/layers.2/Mul_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5304" size="8" />
			<output>
				<port id="0" precision="I64" names="/layers.2/Mul_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="72" name="Constant_56" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="73" name="ShapeOf_57" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="74" name="Broadcast_58" type="Broadcast" version="opset3">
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
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="75" name="/layers.2/Constant_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64" names="/layers.2/Constant_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="76" name="/layers.2/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/layers.2/Slice_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="77" name="/layers.2/Slice/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="78" name="/layers.2/Slice/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5312" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="79" name="/layers.2/Slice/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="80" name="/layers.2/Slice/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5312" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="81" name="/layers.2/Slice/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="82" name="/layers.2/Mul_1_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5320" size="8" />
			<output>
				<port id="0" precision="I64" names="/layers.2/Mul_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="83" name="Constant_64" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="84" name="ShapeOf_65" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="85" name="Broadcast_66" type="Broadcast" version="opset3">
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
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="86" name="/layers.2/Slice_1" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/layers.2/Slice_1_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="87" name="/layers.2/Slice_1/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="88" name="/layers.2/Slice_1/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5312" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="89" name="/layers.2/Slice_1/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="90" name="/layers.2/Slice_1/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5312" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="91" name="/layers.2/Slice_1/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="92" name="Constant_23344" type="Const" version="opset1">
			<data element_type="i8" shape="8, 16, 3, 3" offset="5328" size="1152" />
			<output>
				<port id="0" precision="I8">
					<dim>8</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="93" name="Convert_23345" type="Convert" version="opset1">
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
		<layer id="94" name="Constant_23346" type="Const" version="opset1">
			<data element_type="f32" shape="8, 1, 1, 1" offset="6480" size="32" />
			<output>
				<port id="0" precision="FP32">
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="95" name="/layers.2/m.0/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="96" name="/layers.2/m.0/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="97" name="layers.2.m.0.cv1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="6512" size="32" />
			<output>
				<port id="0" precision="FP32" names="layers.2.m.0.cv1.conv.bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="98" name="Constant_76" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="99" name="ShapeOf_82" type="ShapeOf" version="opset3">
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
		<layer id="100" name="ShapeOf_74" type="ShapeOf" version="opset3">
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
		<layer id="101" name="ShapeOf_75" type="ShapeOf" version="opset3">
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
		<layer id="102" name="Constant_77" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="103" name="Subtract_78" type="Subtract" version="opset1">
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
		<layer id="104" name="Broadcast_79" type="Broadcast" version="opset3">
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
		<layer id="105" name="Concat_83" type="Concat" version="opset1">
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
		<layer id="106" name="Reshape_84" type="Reshape" version="opset1">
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
		<layer id="107" name="/layers.2/m.0/cv1/conv/Conv" type="Add" version="opset1">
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
		<layer id="108" name="/layers.2/m.0/cv1/act/Relu" type="ReLU" version="opset1">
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
		<layer id="109" name="/layers.2/m.0/cv1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="110" name="/layers.2/m.0/cv1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="6544" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="111" name="/layers.2/m.0/cv1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="112" name="/layers.2/m.0/cv1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="6544" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="113" name="/layers.2/m.0/cv1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="114" name="Constant_23348" type="Const" version="opset1">
			<data element_type="i8" shape="16, 8, 3, 3" offset="6548" size="1152" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="115" name="Convert_23349" type="Convert" version="opset1">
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
		<layer id="116" name="Constant_23350" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="7700" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="117" name="/layers.2/m.0/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="118" name="/layers.2/m.0/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="119" name="layers.2.m.0.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="7764" size="64" />
			<output>
				<port id="0" precision="FP32" names="layers.2.m.0.cv2.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="120" name="Constant_92" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="121" name="ShapeOf_98" type="ShapeOf" version="opset3">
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
		<layer id="122" name="ShapeOf_90" type="ShapeOf" version="opset3">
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
		<layer id="123" name="ShapeOf_91" type="ShapeOf" version="opset3">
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
		<layer id="124" name="Constant_93" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="125" name="Subtract_94" type="Subtract" version="opset1">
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
		<layer id="126" name="Broadcast_95" type="Broadcast" version="opset3">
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
		<layer id="127" name="Concat_99" type="Concat" version="opset1">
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
		<layer id="128" name="Reshape_100" type="Reshape" version="opset1">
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
		<layer id="129" name="/layers.2/m.0/cv2/conv/Conv" type="Add" version="opset1">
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
		<layer id="130" name="/layers.2/m.0/cv2/act/Relu" type="ReLU" version="opset1">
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
		<layer id="131" name="/layers.2/m.0/cv2/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="132" name="/layers.2/m.0/cv2/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7828" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="133" name="/layers.2/m.0/cv2/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="134" name="/layers.2/m.0/cv2/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7828" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="135" name="/layers.2/m.0/cv2/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="136" name="/layers.2/m.0/Add" type="Add" version="opset1">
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
		<layer id="137" name="/layers.2/m.0/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="138" name="/layers.2/m.0/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5312" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="139" name="/layers.2/m.0/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="140" name="/layers.2/m.0/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5312" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="141" name="/layers.2/m.0/Add/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="142" name="/layers.2/Concat" type="Concat" version="opset1">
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
		<layer id="143" name="Constant_23352" type="Const" version="opset1">
			<data element_type="i8" shape="32, 48, 1, 1" offset="7832" size="1536" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="144" name="Convert_23353" type="Convert" version="opset1">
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
		<layer id="145" name="Constant_23354" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="9368" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="146" name="/layers.2/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="147" name="/layers.2/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>96</dim>
					<dim>160</dim>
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
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="148" name="layers.2.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="9496" size="128" />
			<output>
				<port id="0" precision="FP32" names="layers.2.cv2.conv.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="149" name="Constant_110" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="150" name="ShapeOf_116" type="ShapeOf" version="opset3">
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
		<layer id="151" name="ShapeOf_108" type="ShapeOf" version="opset3">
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
		<layer id="152" name="ShapeOf_109" type="ShapeOf" version="opset3">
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
		<layer id="153" name="Constant_111" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="154" name="Subtract_112" type="Subtract" version="opset1">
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
		<layer id="155" name="Broadcast_113" type="Broadcast" version="opset3">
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
		<layer id="156" name="Concat_117" type="Concat" version="opset1">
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
		<layer id="157" name="Reshape_118" type="Reshape" version="opset1">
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
		<layer id="158" name="/layers.2/cv2/conv/Conv" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="/layers.2/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="159" name="/layers.2/cv2/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.2/cv2/act/Relu_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="160" name="/layers.2/cv2/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="161" name="/layers.2/cv2/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="9624" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="162" name="/layers.2/cv2/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="163" name="/layers.2/cv2/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="9624" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="164" name="/layers.2/cv2/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="165" name="Constant_23356" type="Const" version="opset1">
			<data element_type="i8" shape="48, 32, 3, 3" offset="9628" size="13824" />
			<output>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="166" name="Convert_23357" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="167" name="Constant_23358" type="Const" version="opset1">
			<data element_type="f32" shape="48, 1, 1, 1" offset="23452" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="168" name="/layers.3/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>32</dim>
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
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="169" name="/layers.3/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>96</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="170" name="layers.3.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="23644" size="192" />
			<output>
				<port id="0" precision="FP32" names="layers.3.conv.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="171" name="Constant_126" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="172" name="ShapeOf_132" type="ShapeOf" version="opset3">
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
		<layer id="173" name="ShapeOf_124" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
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
		<layer id="174" name="ShapeOf_125" type="ShapeOf" version="opset3">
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
		<layer id="175" name="Constant_127" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="176" name="Subtract_128" type="Subtract" version="opset1">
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
		<layer id="177" name="Broadcast_129" type="Broadcast" version="opset3">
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
		<layer id="178" name="Concat_133" type="Concat" version="opset1">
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
		<layer id="179" name="Reshape_134" type="Reshape" version="opset1">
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
		<layer id="180" name="/layers.3/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.3/conv/Conv_output_0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="/layers.3/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.3/act/Relu_output_0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="182" name="/layers.3/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="183" name="/layers.3/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23836" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="184" name="/layers.3/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="185" name="/layers.3/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23836" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="186" name="/layers.3/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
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
					<dim>48</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="187" name="Constant_23360" type="Const" version="opset1">
			<data element_type="i8" shape="64, 48, 1, 1" offset="23840" size="3072" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="188" name="Convert_23361" type="Convert" version="opset1">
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
		<layer id="189" name="Constant_23362" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="26912" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="190" name="/layers.4/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="191" name="/layers.4/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>48</dim>
					<dim>80</dim>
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
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="192" name="layers.4.cv1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="27168" size="256" />
			<output>
				<port id="0" precision="FP32" names="layers.4.cv1.conv.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="193" name="Constant_142" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="194" name="ShapeOf_148" type="ShapeOf" version="opset3">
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
		<layer id="195" name="ShapeOf_140" type="ShapeOf" version="opset3">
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
		<layer id="196" name="ShapeOf_141" type="ShapeOf" version="opset3">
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
		<layer id="197" name="Constant_143" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="198" name="Subtract_144" type="Subtract" version="opset1">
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
		<layer id="199" name="Broadcast_145" type="Broadcast" version="opset3">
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
		<layer id="200" name="Concat_149" type="Concat" version="opset1">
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
		<layer id="201" name="Reshape_150" type="Reshape" version="opset1">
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
		<layer id="202" name="/layers.4/cv1/conv/Conv" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="/layers.4/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="203" name="/layers.4/cv1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.4/cv1/act/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="204" name="Constant_153" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="205" name="ShapeOf_154" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="206" name="Broadcast_155" type="Broadcast" version="opset3">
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
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="/layers.4/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/layers.4/Slice_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="208" name="/layers.4/Slice/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="209" name="/layers.4/Slice/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="27424" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="210" name="/layers.4/Slice/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="211" name="/layers.4/Slice/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="27424" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="212" name="/layers.4/Slice/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="213" name="/layers.4/Mul_1_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="27432" size="8" />
			<output>
				<port id="0" precision="I64" names="/layers.4/Mul_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="214" name="Constant_161" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="215" name="ShapeOf_162" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="216" name="Broadcast_163" type="Broadcast" version="opset3">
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
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="/layers.4/Slice_1" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/layers.4/Slice_1_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="218" name="/layers.4/Slice_1/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="219" name="/layers.4/Slice_1/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="27424" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="220" name="/layers.4/Slice_1/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="221" name="/layers.4/Slice_1/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="27424" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="222" name="/layers.4/Slice_1/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="223" name="Constant_23364" type="Const" version="opset1">
			<data element_type="i8" shape="16, 32, 3, 3" offset="27440" size="4608" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="224" name="Convert_23365" type="Convert" version="opset1">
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
		<layer id="225" name="Constant_23366" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="32048" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="226" name="/layers.4/m.0/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="227" name="/layers.4/m.0/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="228" name="layers.4.m.0.cv1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="32112" size="64" />
			<output>
				<port id="0" precision="FP32" names="layers.4.m.0.cv1.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="229" name="Constant_173" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="230" name="ShapeOf_179" type="ShapeOf" version="opset3">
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
		<layer id="231" name="ShapeOf_171" type="ShapeOf" version="opset3">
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
		<layer id="232" name="ShapeOf_172" type="ShapeOf" version="opset3">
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
		<layer id="233" name="Constant_174" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="234" name="Subtract_175" type="Subtract" version="opset1">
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
		<layer id="235" name="Broadcast_176" type="Broadcast" version="opset3">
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
		<layer id="236" name="Concat_180" type="Concat" version="opset1">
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
		<layer id="237" name="Reshape_181" type="Reshape" version="opset1">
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
		<layer id="238" name="/layers.4/m.0/cv1/conv/Conv" type="Add" version="opset1">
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
		<layer id="239" name="/layers.4/m.0/cv1/act/Relu" type="ReLU" version="opset1">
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
		<layer id="240" name="/layers.4/m.0/cv1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="241" name="/layers.4/m.0/cv1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="32176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="242" name="/layers.4/m.0/cv1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="243" name="/layers.4/m.0/cv1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="32176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="244" name="/layers.4/m.0/cv1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="245" name="Constant_23368" type="Const" version="opset1">
			<data element_type="i8" shape="32, 16, 3, 3" offset="32180" size="4608" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="246" name="Convert_23369" type="Convert" version="opset1">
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
		<layer id="247" name="Constant_23370" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="36788" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="248" name="/layers.4/m.0/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="249" name="/layers.4/m.0/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="250" name="layers.4.m.0.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="36916" size="128" />
			<output>
				<port id="0" precision="FP32" names="layers.4.m.0.cv2.conv.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="251" name="Constant_189" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="252" name="ShapeOf_195" type="ShapeOf" version="opset3">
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
		<layer id="253" name="ShapeOf_187" type="ShapeOf" version="opset3">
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
		<layer id="254" name="ShapeOf_188" type="ShapeOf" version="opset3">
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
		<layer id="255" name="Constant_190" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="256" name="Subtract_191" type="Subtract" version="opset1">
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
		<layer id="257" name="Broadcast_192" type="Broadcast" version="opset3">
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
		<layer id="258" name="Concat_196" type="Concat" version="opset1">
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
		<layer id="259" name="Reshape_197" type="Reshape" version="opset1">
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
		<layer id="260" name="/layers.4/m.0/cv2/conv/Conv" type="Add" version="opset1">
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
		<layer id="261" name="/layers.4/m.0/cv2/act/Relu" type="ReLU" version="opset1">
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
		<layer id="262" name="/layers.4/m.0/cv2/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="263" name="/layers.4/m.0/cv2/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="37044" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="264" name="/layers.4/m.0/cv2/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="265" name="/layers.4/m.0/cv2/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="37044" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="266" name="/layers.4/m.0/cv2/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="267" name="/layers.4/m.0/Add" type="Add" version="opset1">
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
		<layer id="268" name="/layers.4/m.0/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="269" name="/layers.4/m.0/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="27424" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="270" name="/layers.4/m.0/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="271" name="/layers.4/m.0/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="27424" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="272" name="/layers.4/m.0/Add/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="273" name="/layers.4/Concat" type="Concat" version="opset1">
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
		<layer id="274" name="Constant_23372" type="Const" version="opset1">
			<data element_type="i8" shape="104, 96, 1, 1" offset="37048" size="9984" />
			<output>
				<port id="0" precision="I8">
					<dim>104</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="275" name="Convert_23373" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>104</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>104</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="276" name="Constant_23374" type="Const" version="opset1">
			<data element_type="f32" shape="104, 1, 1, 1" offset="47032" size="416" />
			<output>
				<port id="0" precision="FP32">
					<dim>104</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="277" name="/layers.4/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>104</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>104</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>104</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="278" name="/layers.4/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>104</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="279" name="layers.4.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="104" offset="47448" size="416" />
			<output>
				<port id="0" precision="FP32" names="layers.4.cv2.conv.bias">
					<dim>104</dim>
				</port>
			</output>
		</layer>
		<layer id="280" name="Constant_207" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="281" name="ShapeOf_213" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>104</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="282" name="ShapeOf_205" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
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
		<layer id="283" name="ShapeOf_206" type="ShapeOf" version="opset3">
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
		<layer id="284" name="Constant_208" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="285" name="Subtract_209" type="Subtract" version="opset1">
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
		<layer id="286" name="Broadcast_210" type="Broadcast" version="opset3">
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
		<layer id="287" name="Concat_214" type="Concat" version="opset1">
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
		<layer id="288" name="Reshape_215" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>104</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="289" name="/layers.4/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.4/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>104</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="290" name="/layers.4/cv2/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.4/cv2/act/Relu_output_0">
					<dim>1</dim>
					<dim>104</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="291" name="/layers.4/cv2/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="292" name="/layers.4/cv2/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="47864" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="293" name="/layers.4/cv2/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="294" name="/layers.4/cv2/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="47864" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="295" name="/layers.4/cv2/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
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
					<dim>104</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="296" name="Constant_23376" type="Const" version="opset1">
			<data element_type="i8" shape="32, 104, 3, 3" offset="47868" size="29952" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>104</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="297" name="Convert_23377" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>104</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>104</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="298" name="Constant_23378" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="77820" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="299" name="/layers.5/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>104</dim>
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
					<dim>104</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="300" name="/layers.5/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>104</dim>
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
		<layer id="301" name="layers.5.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="77948" size="128" />
			<output>
				<port id="0" precision="FP32" names="layers.5.conv.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="302" name="Constant_223" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="303" name="ShapeOf_229" type="ShapeOf" version="opset3">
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
		<layer id="304" name="ShapeOf_221" type="ShapeOf" version="opset3">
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
		<layer id="305" name="ShapeOf_222" type="ShapeOf" version="opset3">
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
		<layer id="306" name="Constant_224" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="307" name="Subtract_225" type="Subtract" version="opset1">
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
		<layer id="308" name="Broadcast_226" type="Broadcast" version="opset3">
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
		<layer id="309" name="Concat_230" type="Concat" version="opset1">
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
		<layer id="310" name="Reshape_231" type="Reshape" version="opset1">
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
		<layer id="311" name="/layers.5/conv/Conv" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="/layers.5/conv/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="312" name="/layers.5/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.5/act/Relu_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="313" name="/layers.5/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="314" name="/layers.5/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="78076" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="315" name="/layers.5/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="316" name="/layers.5/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="78076" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="317" name="/layers.5/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="318" name="Constant_23380" type="Const" version="opset1">
			<data element_type="i8" shape="112, 32, 1, 1" offset="78080" size="3584" />
			<output>
				<port id="0" precision="I8">
					<dim>112</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="319" name="Convert_23381" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>112</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>112</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="320" name="Constant_23382" type="Const" version="opset1">
			<data element_type="f32" shape="112, 1, 1, 1" offset="81664" size="448" />
			<output>
				<port id="0" precision="FP32">
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="321" name="/layers.6/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>112</dim>
					<dim>32</dim>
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
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="322" name="/layers.6/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>112</dim>
					<dim>32</dim>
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
		<layer id="323" name="layers.6.cv1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="112" offset="82112" size="448" />
			<output>
				<port id="0" precision="FP32" names="layers.6.cv1.conv.bias">
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="324" name="Constant_239" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="325" name="ShapeOf_245" type="ShapeOf" version="opset3">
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
		<layer id="326" name="ShapeOf_237" type="ShapeOf" version="opset3">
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
		<layer id="327" name="ShapeOf_238" type="ShapeOf" version="opset3">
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
		<layer id="328" name="Constant_240" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="329" name="Subtract_241" type="Subtract" version="opset1">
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
		<layer id="330" name="Broadcast_242" type="Broadcast" version="opset3">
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
		<layer id="331" name="Concat_246" type="Concat" version="opset1">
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
		<layer id="332" name="Reshape_247" type="Reshape" version="opset1">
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
		<layer id="333" name="/layers.6/cv1/conv/Conv" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="/layers.6/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>112</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="334" name="/layers.6/cv1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.6/cv1/act/Relu_output_0">
					<dim>1</dim>
					<dim>112</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="335" name="/layers.6/Mul_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="82560" size="8" />
			<output>
				<port id="0" precision="I64" names="/layers.6/Mul_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="336" name="Constant_251" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="337" name="ShapeOf_252" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="338" name="Broadcast_253" type="Broadcast" version="opset3">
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
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="339" name="/layers.6/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/layers.6/Slice_output_0">
					<dim>1</dim>
					<dim>56</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="340" name="/layers.6/Slice/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="341" name="/layers.6/Slice/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="82568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="342" name="/layers.6/Slice/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="343" name="/layers.6/Slice/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="82568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="344" name="/layers.6/Slice/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="345" name="/layers.6/Mul_1_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="82576" size="8" />
			<output>
				<port id="0" precision="I64" names="/layers.6/Mul_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="346" name="Constant_259" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="347" name="ShapeOf_260" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="348" name="Broadcast_261" type="Broadcast" version="opset3">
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
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="349" name="/layers.6/Slice_1" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/layers.6/Slice_1_output_0">
					<dim>1</dim>
					<dim>56</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="350" name="/layers.6/Slice_1/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="351" name="/layers.6/Slice_1/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="82568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="352" name="/layers.6/Slice_1/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="353" name="/layers.6/Slice_1/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="82568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="354" name="/layers.6/Slice_1/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="355" name="Constant_23384" type="Const" version="opset1">
			<data element_type="i8" shape="24, 56, 1, 1" offset="82584" size="1344" />
			<output>
				<port id="0" precision="I8">
					<dim>24</dim>
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="356" name="Convert_23385" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>24</dim>
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>24</dim>
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="357" name="Constant_23386" type="Const" version="opset1">
			<data element_type="f32" shape="24, 1, 1, 1" offset="83928" size="96" />
			<output>
				<port id="0" precision="FP32">
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="358" name="/layers.6/m.0/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>24</dim>
					<dim>56</dim>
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
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="359" name="/layers.6/m.0/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>24</dim>
					<dim>56</dim>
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
		<layer id="360" name="layers.6.m.0.cv1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="24" offset="84024" size="96" />
			<output>
				<port id="0" precision="FP32" names="layers.6.m.0.cv1.conv.bias">
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="361" name="Constant_271" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="362" name="ShapeOf_277" type="ShapeOf" version="opset3">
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
		<layer id="363" name="ShapeOf_269" type="ShapeOf" version="opset3">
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
		<layer id="364" name="ShapeOf_270" type="ShapeOf" version="opset3">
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
		<layer id="365" name="Constant_272" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="366" name="Subtract_273" type="Subtract" version="opset1">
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
		<layer id="367" name="Broadcast_274" type="Broadcast" version="opset3">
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
		<layer id="368" name="Concat_278" type="Concat" version="opset1">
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
		<layer id="369" name="Reshape_279" type="Reshape" version="opset1">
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
		<layer id="370" name="/layers.6/m.0/cv1/conv/Conv" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="/layers.6/m.0/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>24</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="371" name="/layers.6/m.0/cv1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.6/m.0/cv1/act/Relu_output_0">
					<dim>1</dim>
					<dim>24</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="372" name="/layers.6/m.0/cv1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="373" name="/layers.6/m.0/cv1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="84120" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="374" name="/layers.6/m.0/cv1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="375" name="/layers.6/m.0/cv1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="84120" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="376" name="/layers.6/m.0/cv1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="377" name="Constant_23388" type="Const" version="opset1">
			<data element_type="i8" shape="16, 24, 3, 3" offset="84124" size="3456" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>24</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="378" name="Convert_23389" type="Convert" version="opset1">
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
		<layer id="379" name="Constant_23390" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="87580" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="380" name="/layers.6/m.0/m/m.0/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="381" name="/layers.6/m.0/m/m.0/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>24</dim>
					<dim>40</dim>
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
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="382" name="layers.6.m.0.m.0.cv1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="87644" size="64" />
			<output>
				<port id="0" precision="FP32" names="layers.6.m.0.m.0.cv1.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="383" name="Constant_303" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="384" name="ShapeOf_309" type="ShapeOf" version="opset3">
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
		<layer id="385" name="ShapeOf_301" type="ShapeOf" version="opset3">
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
		<layer id="386" name="ShapeOf_302" type="ShapeOf" version="opset3">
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
		<layer id="387" name="Constant_304" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="388" name="Subtract_305" type="Subtract" version="opset1">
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
		<layer id="389" name="Broadcast_306" type="Broadcast" version="opset3">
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
		<layer id="390" name="Concat_310" type="Concat" version="opset1">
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
		<layer id="391" name="Reshape_311" type="Reshape" version="opset1">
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
		<layer id="392" name="/layers.6/m.0/m/m.0/cv1/conv/Conv" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="/layers.6/m.0/m/m.0/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="393" name="/layers.6/m.0/m/m.0/cv1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.6/m.0/m/m.0/cv1/act/Relu_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="394" name="/layers.6/m.0/m/m.0/cv1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="395" name="/layers.6/m.0/m/m.0/cv1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="87708" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="396" name="/layers.6/m.0/m/m.0/cv1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="397" name="/layers.6/m.0/m/m.0/cv1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="87708" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="398" name="/layers.6/m.0/m/m.0/cv1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="399" name="Constant_23392" type="Const" version="opset1">
			<data element_type="i8" shape="24, 16, 3, 3" offset="87712" size="3456" />
			<output>
				<port id="0" precision="I8">
					<dim>24</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="400" name="Convert_23393" type="Convert" version="opset1">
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
		<layer id="401" name="Constant_23394" type="Const" version="opset1">
			<data element_type="f32" shape="24, 1, 1, 1" offset="91168" size="96" />
			<output>
				<port id="0" precision="FP32">
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="402" name="/layers.6/m.0/m/m.0/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="403" name="/layers.6/m.0/m/m.0/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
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
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="404" name="layers.6.m.0.m.0.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="24" offset="91264" size="96" />
			<output>
				<port id="0" precision="FP32" names="layers.6.m.0.m.0.cv2.conv.bias">
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="405" name="Constant_319" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="406" name="ShapeOf_325" type="ShapeOf" version="opset3">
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
		<layer id="407" name="ShapeOf_317" type="ShapeOf" version="opset3">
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
		<layer id="408" name="ShapeOf_318" type="ShapeOf" version="opset3">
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
		<layer id="409" name="Constant_320" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="410" name="Subtract_321" type="Subtract" version="opset1">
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
		<layer id="411" name="Broadcast_322" type="Broadcast" version="opset3">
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
		<layer id="412" name="Concat_326" type="Concat" version="opset1">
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
		<layer id="413" name="Reshape_327" type="Reshape" version="opset1">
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
		<layer id="414" name="/layers.6/m.0/m/m.0/cv2/conv/Conv" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="/layers.6/m.0/m/m.0/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>24</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="415" name="/layers.6/m.0/m/m.0/cv2/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.6/m.0/m/m.0/cv2/act/Relu_output_0">
					<dim>1</dim>
					<dim>24</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="416" name="/layers.6/m.0/m/m.0/cv2/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="417" name="/layers.6/m.0/m/m.0/cv2/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="91360" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="418" name="/layers.6/m.0/m/m.0/cv2/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="419" name="/layers.6/m.0/m/m.0/cv2/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="91360" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="420" name="/layers.6/m.0/m/m.0/cv2/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="421" name="/layers.6/m.0/m/m.0/Add" type="Add" version="opset1">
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
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.6/m.0/m/m.0/Add_output_0">
					<dim>1</dim>
					<dim>24</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="422" name="/layers.6/m.0/m/m.0/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="423" name="/layers.6/m.0/m/m.0/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="91364" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="424" name="/layers.6/m.0/m/m.0/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="425" name="/layers.6/m.0/m/m.0/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="91364" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="426" name="/layers.6/m.0/m/m.0/Add/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="427" name="Constant_23396" type="Const" version="opset1">
			<data element_type="i8" shape="24, 24, 3, 3" offset="91368" size="5184" />
			<output>
				<port id="0" precision="I8">
					<dim>24</dim>
					<dim>24</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="428" name="Convert_23397" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>24</dim>
					<dim>24</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>24</dim>
					<dim>24</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="429" name="Constant_23398" type="Const" version="opset1">
			<data element_type="f32" shape="24, 1, 1, 1" offset="96552" size="96" />
			<output>
				<port id="0" precision="FP32">
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="430" name="/layers.6/m.0/m/m.1/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>24</dim>
					<dim>24</dim>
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
					<dim>24</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="431" name="/layers.6/m.0/m/m.1/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>24</dim>
					<dim>24</dim>
					<dim>3</dim>
					<dim>3</dim>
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
		<layer id="432" name="layers.6.m.0.m.1.cv1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="24" offset="96648" size="96" />
			<output>
				<port id="0" precision="FP32" names="layers.6.m.0.m.1.cv1.conv.bias">
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="433" name="Constant_336" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="434" name="ShapeOf_342" type="ShapeOf" version="opset3">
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
		<layer id="435" name="ShapeOf_334" type="ShapeOf" version="opset3">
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
		<layer id="436" name="ShapeOf_335" type="ShapeOf" version="opset3">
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
		<layer id="437" name="Constant_337" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="438" name="Subtract_338" type="Subtract" version="opset1">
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
		<layer id="439" name="Broadcast_339" type="Broadcast" version="opset3">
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
		<layer id="440" name="Concat_343" type="Concat" version="opset1">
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
		<layer id="441" name="Reshape_344" type="Reshape" version="opset1">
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
		<layer id="442" name="/layers.6/m.0/m/m.1/cv1/conv/Conv" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="/layers.6/m.0/m/m.1/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>24</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="443" name="/layers.6/m.0/m/m.1/cv1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.6/m.0/m/m.1/cv1/act/Relu_output_0">
					<dim>1</dim>
					<dim>24</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="444" name="/layers.6/m.0/m/m.1/cv1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="445" name="/layers.6/m.0/m/m.1/cv1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="96744" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="446" name="/layers.6/m.0/m/m.1/cv1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="447" name="/layers.6/m.0/m/m.1/cv1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="96744" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="448" name="/layers.6/m.0/m/m.1/cv1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="449" name="Constant_23400" type="Const" version="opset1">
			<data element_type="i8" shape="24, 24, 3, 3" offset="96748" size="5184" />
			<output>
				<port id="0" precision="I8">
					<dim>24</dim>
					<dim>24</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="450" name="Convert_23401" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>24</dim>
					<dim>24</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>24</dim>
					<dim>24</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="451" name="Constant_23402" type="Const" version="opset1">
			<data element_type="f32" shape="24, 1, 1, 1" offset="101932" size="96" />
			<output>
				<port id="0" precision="FP32">
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="452" name="/layers.6/m.0/m/m.1/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>24</dim>
					<dim>24</dim>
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
					<dim>24</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="453" name="/layers.6/m.0/m/m.1/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>24</dim>
					<dim>24</dim>
					<dim>3</dim>
					<dim>3</dim>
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
		<layer id="454" name="layers.6.m.0.m.1.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="24" offset="102028" size="96" />
			<output>
				<port id="0" precision="FP32" names="layers.6.m.0.m.1.cv2.conv.bias">
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="455" name="Constant_352" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="456" name="ShapeOf_358" type="ShapeOf" version="opset3">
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
		<layer id="457" name="ShapeOf_350" type="ShapeOf" version="opset3">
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
		<layer id="458" name="ShapeOf_351" type="ShapeOf" version="opset3">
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
		<layer id="459" name="Constant_353" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="460" name="Subtract_354" type="Subtract" version="opset1">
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
		<layer id="461" name="Broadcast_355" type="Broadcast" version="opset3">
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
		<layer id="462" name="Concat_359" type="Concat" version="opset1">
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
		<layer id="463" name="Reshape_360" type="Reshape" version="opset1">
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
		<layer id="464" name="/layers.6/m.0/m/m.1/cv2/conv/Conv" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="/layers.6/m.0/m/m.1/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>24</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="465" name="/layers.6/m.0/m/m.1/cv2/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.6/m.0/m/m.1/cv2/act/Relu_output_0">
					<dim>1</dim>
					<dim>24</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="466" name="/layers.6/m.0/m/m.1/cv2/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="467" name="/layers.6/m.0/m/m.1/cv2/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="102124" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="468" name="/layers.6/m.0/m/m.1/cv2/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="469" name="/layers.6/m.0/m/m.1/cv2/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="102124" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="470" name="/layers.6/m.0/m/m.1/cv2/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="471" name="/layers.6/m.0/m/m.1/Add" type="Add" version="opset1">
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
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.6/m.0/m/m.1/Add_output_0">
					<dim>1</dim>
					<dim>24</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="472" name="/layers.6/m.0/m/m.1/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="473" name="/layers.6/m.0/m/m.1/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="102128" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="474" name="/layers.6/m.0/m/m.1/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="475" name="/layers.6/m.0/m/m.1/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="102128" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="476" name="/layers.6/m.0/m/m.1/Add/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="477" name="Constant_23404" type="Const" version="opset1">
			<data element_type="i8" shape="16, 56, 1, 1" offset="102132" size="896" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="478" name="Convert_23405" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="479" name="Constant_23406" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="103028" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="480" name="/layers.6/m.0/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>56</dim>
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
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="481" name="/layers.6/m.0/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>56</dim>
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
		<layer id="482" name="layers.6.m.0.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="103092" size="64" />
			<output>
				<port id="0" precision="FP32" names="layers.6.m.0.cv2.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="483" name="Constant_286" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="484" name="ShapeOf_292" type="ShapeOf" version="opset3">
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
		<layer id="485" name="ShapeOf_284" type="ShapeOf" version="opset3">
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
		<layer id="486" name="ShapeOf_285" type="ShapeOf" version="opset3">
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
		<layer id="487" name="Constant_287" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="488" name="Subtract_288" type="Subtract" version="opset1">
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
		<layer id="489" name="Broadcast_289" type="Broadcast" version="opset3">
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
		<layer id="490" name="Concat_293" type="Concat" version="opset1">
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
		<layer id="491" name="Reshape_294" type="Reshape" version="opset1">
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
		<layer id="492" name="/layers.6/m.0/cv2/conv/Conv" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="/layers.6/m.0/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="493" name="/layers.6/m.0/cv2/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.6/m.0/cv2/act/Relu_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="494" name="/layers.6/m.0/cv2/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="495" name="/layers.6/m.0/cv2/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="102128" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="496" name="/layers.6/m.0/cv2/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="497" name="/layers.6/m.0/cv2/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="102128" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="498" name="/layers.6/m.0/cv2/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="499" name="/layers.6/m.0/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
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
				<port id="2" precision="FP32" names="/layers.6/m.0/Concat_output_0">
					<dim>1</dim>
					<dim>40</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="500" name="Constant_23408" type="Const" version="opset1">
			<data element_type="i8" shape="56, 40, 1, 1" offset="103156" size="2240" />
			<output>
				<port id="0" precision="I8">
					<dim>56</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="501" name="Convert_23409" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>56</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>56</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="502" name="Constant_23410" type="Const" version="opset1">
			<data element_type="f32" shape="56, 1, 1, 1" offset="105396" size="224" />
			<output>
				<port id="0" precision="FP32">
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="503" name="/layers.6/m.0/cv3/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>56</dim>
					<dim>40</dim>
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
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="504" name="/layers.6/m.0/cv3/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>56</dim>
					<dim>40</dim>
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
		<layer id="505" name="layers.6.m.0.cv3.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="56" offset="105620" size="224" />
			<output>
				<port id="0" precision="FP32" names="layers.6.m.0.cv3.conv.bias">
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="506" name="Constant_370" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="507" name="ShapeOf_376" type="ShapeOf" version="opset3">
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
		<layer id="508" name="ShapeOf_368" type="ShapeOf" version="opset3">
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
		<layer id="509" name="ShapeOf_369" type="ShapeOf" version="opset3">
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
		<layer id="510" name="Constant_371" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="511" name="Subtract_372" type="Subtract" version="opset1">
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
		<layer id="512" name="Broadcast_373" type="Broadcast" version="opset3">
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
		<layer id="513" name="Concat_377" type="Concat" version="opset1">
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
		<layer id="514" name="Reshape_378" type="Reshape" version="opset1">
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
		<layer id="515" name="/layers.6/m.0/cv3/conv/Conv" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="/layers.6/m.0/cv3/conv/Conv_output_0">
					<dim>1</dim>
					<dim>56</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="516" name="/layers.6/m.0/cv3/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.6/m.0/cv3/act/Relu_output_0">
					<dim>1</dim>
					<dim>56</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="517" name="/layers.6/m.0/cv3/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="518" name="/layers.6/m.0/cv3/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="82568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="519" name="/layers.6/m.0/cv3/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="520" name="/layers.6/m.0/cv3/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="82568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="521" name="/layers.6/m.0/cv3/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="522" name="/layers.6/Concat" type="Concat" version="opset1">
			<data axis="1" />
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
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/layers.6/Concat_output_0">
					<dim>1</dim>
					<dim>168</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="523" name="Constant_23412" type="Const" version="opset1">
			<data element_type="i8" shape="48, 168, 1, 1" offset="105844" size="8064" />
			<output>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>168</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="524" name="Convert_23413" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>168</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>168</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="525" name="Constant_23414" type="Const" version="opset1">
			<data element_type="f32" shape="48, 1, 1, 1" offset="113908" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="526" name="/layers.6/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>168</dim>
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
					<dim>168</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="527" name="/layers.6/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>168</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>168</dim>
					<dim>1</dim>
					<dim>1</dim>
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
		<layer id="528" name="layers.6.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="114100" size="192" />
			<output>
				<port id="0" precision="FP32" names="layers.6.cv2.conv.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="529" name="Constant_387" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="530" name="ShapeOf_393" type="ShapeOf" version="opset3">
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
		<layer id="531" name="ShapeOf_385" type="ShapeOf" version="opset3">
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
		<layer id="532" name="ShapeOf_386" type="ShapeOf" version="opset3">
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
		<layer id="533" name="Constant_388" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="534" name="Subtract_389" type="Subtract" version="opset1">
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
		<layer id="535" name="Broadcast_390" type="Broadcast" version="opset3">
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
		<layer id="536" name="Concat_394" type="Concat" version="opset1">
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
		<layer id="537" name="Reshape_395" type="Reshape" version="opset1">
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
		<layer id="538" name="/layers.6/cv2/conv/Conv" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="/layers.6/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="539" name="/layers.6/cv2/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.6/cv2/act/Relu_output_0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="540" name="/layers.6/cv2/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="541" name="/layers.6/cv2/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="114292" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="542" name="/layers.6/cv2/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="543" name="/layers.6/cv2/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="114292" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="544" name="/layers.6/cv2/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="545" name="Constant_23416" type="Const" version="opset1">
			<data element_type="i8" shape="64, 48, 3, 3" offset="114296" size="27648" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="546" name="Convert_23417" type="Convert" version="opset1">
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
		<layer id="547" name="Constant_23418" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="141944" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="548" name="/layers.7/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="549" name="/layers.7/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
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
		<layer id="550" name="layers.7.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="142200" size="256" />
			<output>
				<port id="0" precision="FP32" names="layers.7.conv.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="551" name="Constant_403" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="552" name="ShapeOf_409" type="ShapeOf" version="opset3">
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
		<layer id="553" name="ShapeOf_401" type="ShapeOf" version="opset3">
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
		<layer id="554" name="ShapeOf_402" type="ShapeOf" version="opset3">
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
		<layer id="555" name="Constant_404" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="556" name="Subtract_405" type="Subtract" version="opset1">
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
		<layer id="557" name="Broadcast_406" type="Broadcast" version="opset3">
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
		<layer id="558" name="Concat_410" type="Concat" version="opset1">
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
		<layer id="559" name="Reshape_411" type="Reshape" version="opset1">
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
		<layer id="560" name="/layers.7/conv/Conv" type="Add" version="opset1">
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
		<layer id="561" name="/layers.7/act/Relu" type="ReLU" version="opset1">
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
		<layer id="562" name="/layers.7/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="563" name="/layers.7/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="142456" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="564" name="/layers.7/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="565" name="/layers.7/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="142456" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="566" name="/layers.7/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="567" name="Constant_23420" type="Const" version="opset1">
			<data element_type="i8" shape="224, 64, 1, 1" offset="142460" size="14336" />
			<output>
				<port id="0" precision="I8">
					<dim>224</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="568" name="Convert_23421" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>224</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>224</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="569" name="Constant_23422" type="Const" version="opset1">
			<data element_type="f32" shape="224, 1, 1, 1" offset="156796" size="896" />
			<output>
				<port id="0" precision="FP32">
					<dim>224</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="570" name="/layers.8/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>224</dim>
					<dim>64</dim>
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
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="571" name="/layers.8/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>224</dim>
					<dim>64</dim>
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
		<layer id="572" name="layers.8.cv1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="224" offset="157692" size="896" />
			<output>
				<port id="0" precision="FP32" names="layers.8.cv1.conv.bias">
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="573" name="Constant_419" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="574" name="ShapeOf_425" type="ShapeOf" version="opset3">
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
		<layer id="575" name="ShapeOf_417" type="ShapeOf" version="opset3">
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
		<layer id="576" name="ShapeOf_418" type="ShapeOf" version="opset3">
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
		<layer id="577" name="Constant_420" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="578" name="Subtract_421" type="Subtract" version="opset1">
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
		<layer id="579" name="Broadcast_422" type="Broadcast" version="opset3">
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
		<layer id="580" name="Concat_426" type="Concat" version="opset1">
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
		<layer id="581" name="Reshape_427" type="Reshape" version="opset1">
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
		<layer id="582" name="/layers.8/cv1/conv/Conv" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="/layers.8/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>224</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="583" name="/layers.8/cv1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>224</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.8/cv1/act/Relu_output_0">
					<dim>1</dim>
					<dim>224</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="584" name="Constant_430" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="585" name="ShapeOf_431" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="586" name="Broadcast_432" type="Broadcast" version="opset3">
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
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="587" name="/layers.8/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>224</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/layers.8/Slice_output_0">
					<dim>1</dim>
					<dim>112</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="588" name="/layers.8/Slice/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="589" name="/layers.8/Slice/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="158588" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="590" name="/layers.8/Slice/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="591" name="/layers.8/Slice/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="158588" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="592" name="/layers.8/Slice/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="593" name="/layers.8/Mul_1_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="158592" size="8" />
			<output>
				<port id="0" precision="I64" names="/layers.8/Mul_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="594" name="Constant_438" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="595" name="ShapeOf_439" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="596" name="Broadcast_440" type="Broadcast" version="opset3">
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
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="597" name="/layers.8/Slice_1" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>224</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/layers.8/Slice_1_output_0">
					<dim>1</dim>
					<dim>112</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="598" name="/layers.8/Slice_1/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="599" name="/layers.8/Slice_1/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="158588" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="600" name="/layers.8/Slice_1/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="601" name="/layers.8/Slice_1/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="158588" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="602" name="/layers.8/Slice_1/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="603" name="Constant_23424" type="Const" version="opset1">
			<data element_type="i8" shape="24, 112, 1, 1" offset="158600" size="2688" />
			<output>
				<port id="0" precision="I8">
					<dim>24</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="604" name="Convert_23425" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>24</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>24</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="605" name="Constant_23426" type="Const" version="opset1">
			<data element_type="f32" shape="24, 1, 1, 1" offset="161288" size="96" />
			<output>
				<port id="0" precision="FP32">
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="606" name="/layers.8/m.0/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>24</dim>
					<dim>112</dim>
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
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="607" name="/layers.8/m.0/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>24</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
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
		<layer id="608" name="layers.8.m.0.cv1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="24" offset="161384" size="96" />
			<output>
				<port id="0" precision="FP32" names="layers.8.m.0.cv1.conv.bias">
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="609" name="Constant_450" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="610" name="ShapeOf_456" type="ShapeOf" version="opset3">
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
		<layer id="611" name="ShapeOf_448" type="ShapeOf" version="opset3">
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
		<layer id="612" name="ShapeOf_449" type="ShapeOf" version="opset3">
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
		<layer id="613" name="Constant_451" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="614" name="Subtract_452" type="Subtract" version="opset1">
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
		<layer id="615" name="Broadcast_453" type="Broadcast" version="opset3">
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
		<layer id="616" name="Concat_457" type="Concat" version="opset1">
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
		<layer id="617" name="Reshape_458" type="Reshape" version="opset1">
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
		<layer id="618" name="/layers.8/m.0/cv1/conv/Conv" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="/layers.8/m.0/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>24</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="619" name="/layers.8/m.0/cv1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.8/m.0/cv1/act/Relu_output_0">
					<dim>1</dim>
					<dim>24</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="620" name="/layers.8/m.0/cv1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="621" name="/layers.8/m.0/cv1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="161480" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="622" name="/layers.8/m.0/cv1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="623" name="/layers.8/m.0/cv1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="161480" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="624" name="/layers.8/m.0/cv1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="625" name="Constant_23428" type="Const" version="opset1">
			<data element_type="i8" shape="16, 24, 3, 3" offset="161484" size="3456" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>24</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="626" name="Convert_23429" type="Convert" version="opset1">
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
		<layer id="627" name="Constant_23430" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="164940" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="628" name="/layers.8/m.0/m/m.0/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="629" name="/layers.8/m.0/m/m.0/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="630" name="layers.8.m.0.m.0.cv1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="165004" size="64" />
			<output>
				<port id="0" precision="FP32" names="layers.8.m.0.m.0.cv1.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="631" name="Constant_482" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="632" name="ShapeOf_488" type="ShapeOf" version="opset3">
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
		<layer id="633" name="ShapeOf_480" type="ShapeOf" version="opset3">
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
		<layer id="634" name="ShapeOf_481" type="ShapeOf" version="opset3">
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
		<layer id="635" name="Constant_483" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="636" name="Subtract_484" type="Subtract" version="opset1">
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
		<layer id="637" name="Broadcast_485" type="Broadcast" version="opset3">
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
		<layer id="638" name="Concat_489" type="Concat" version="opset1">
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
		<layer id="639" name="Reshape_490" type="Reshape" version="opset1">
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
		<layer id="640" name="/layers.8/m.0/m/m.0/cv1/conv/Conv" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="/layers.8/m.0/m/m.0/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="641" name="/layers.8/m.0/m/m.0/cv1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.8/m.0/m/m.0/cv1/act/Relu_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="642" name="/layers.8/m.0/m/m.0/cv1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="643" name="/layers.8/m.0/m/m.0/cv1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="165068" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="644" name="/layers.8/m.0/m/m.0/cv1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="645" name="/layers.8/m.0/m/m.0/cv1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="165068" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="646" name="/layers.8/m.0/m/m.0/cv1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="647" name="Constant_23432" type="Const" version="opset1">
			<data element_type="i8" shape="24, 16, 3, 3" offset="165072" size="3456" />
			<output>
				<port id="0" precision="I8">
					<dim>24</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="648" name="Convert_23433" type="Convert" version="opset1">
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
		<layer id="649" name="Constant_23434" type="Const" version="opset1">
			<data element_type="f32" shape="24, 1, 1, 1" offset="168528" size="96" />
			<output>
				<port id="0" precision="FP32">
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="650" name="/layers.8/m.0/m/m.0/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="651" name="/layers.8/m.0/m/m.0/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="652" name="layers.8.m.0.m.0.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="24" offset="168624" size="96" />
			<output>
				<port id="0" precision="FP32" names="layers.8.m.0.m.0.cv2.conv.bias">
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="653" name="Constant_498" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="654" name="ShapeOf_504" type="ShapeOf" version="opset3">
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
		<layer id="655" name="ShapeOf_496" type="ShapeOf" version="opset3">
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
		<layer id="656" name="ShapeOf_497" type="ShapeOf" version="opset3">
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
		<layer id="657" name="Constant_499" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="658" name="Subtract_500" type="Subtract" version="opset1">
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
		<layer id="659" name="Broadcast_501" type="Broadcast" version="opset3">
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
		<layer id="660" name="Concat_505" type="Concat" version="opset1">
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
		<layer id="661" name="Reshape_506" type="Reshape" version="opset1">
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
		<layer id="662" name="/layers.8/m.0/m/m.0/cv2/conv/Conv" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="/layers.8/m.0/m/m.0/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>24</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="663" name="/layers.8/m.0/m/m.0/cv2/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.8/m.0/m/m.0/cv2/act/Relu_output_0">
					<dim>1</dim>
					<dim>24</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="664" name="/layers.8/m.0/m/m.0/cv2/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="665" name="/layers.8/m.0/m/m.0/cv2/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168720" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="666" name="/layers.8/m.0/m/m.0/cv2/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="667" name="/layers.8/m.0/m/m.0/cv2/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168720" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="668" name="/layers.8/m.0/m/m.0/cv2/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="669" name="/layers.8/m.0/m/m.0/Add" type="Add" version="opset1">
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
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.8/m.0/m/m.0/Add_output_0">
					<dim>1</dim>
					<dim>24</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="670" name="/layers.8/m.0/m/m.0/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="671" name="/layers.8/m.0/m/m.0/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168724" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="672" name="/layers.8/m.0/m/m.0/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="673" name="/layers.8/m.0/m/m.0/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168724" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="674" name="/layers.8/m.0/m/m.0/Add/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="675" name="Constant_23436" type="Const" version="opset1">
			<data element_type="i8" shape="16, 24, 3, 3" offset="168728" size="3456" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>24</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="676" name="Convert_23437" type="Convert" version="opset1">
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
		<layer id="677" name="Constant_23438" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="172184" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="678" name="/layers.8/m.0/m/m.1/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="679" name="/layers.8/m.0/m/m.1/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="680" name="layers.8.m.0.m.1.cv1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="172248" size="64" />
			<output>
				<port id="0" precision="FP32" names="layers.8.m.0.m.1.cv1.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="681" name="Constant_515" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="682" name="ShapeOf_521" type="ShapeOf" version="opset3">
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
		<layer id="683" name="ShapeOf_513" type="ShapeOf" version="opset3">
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
		<layer id="684" name="ShapeOf_514" type="ShapeOf" version="opset3">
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
		<layer id="685" name="Constant_516" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="686" name="Subtract_517" type="Subtract" version="opset1">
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
		<layer id="687" name="Broadcast_518" type="Broadcast" version="opset3">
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
		<layer id="688" name="Concat_522" type="Concat" version="opset1">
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
		<layer id="689" name="Reshape_523" type="Reshape" version="opset1">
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
		<layer id="690" name="/layers.8/m.0/m/m.1/cv1/conv/Conv" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="/layers.8/m.0/m/m.1/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="691" name="/layers.8/m.0/m/m.1/cv1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.8/m.0/m/m.1/cv1/act/Relu_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="692" name="/layers.8/m.0/m/m.1/cv1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="693" name="/layers.8/m.0/m/m.1/cv1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="172312" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="694" name="/layers.8/m.0/m/m.1/cv1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="695" name="/layers.8/m.0/m/m.1/cv1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="172312" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="696" name="/layers.8/m.0/m/m.1/cv1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="697" name="Constant_23440" type="Const" version="opset1">
			<data element_type="i8" shape="24, 16, 3, 3" offset="172316" size="3456" />
			<output>
				<port id="0" precision="I8">
					<dim>24</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="698" name="Convert_23441" type="Convert" version="opset1">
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
		<layer id="699" name="Constant_23442" type="Const" version="opset1">
			<data element_type="f32" shape="24, 1, 1, 1" offset="175772" size="96" />
			<output>
				<port id="0" precision="FP32">
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="700" name="/layers.8/m.0/m/m.1/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="701" name="/layers.8/m.0/m/m.1/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="702" name="layers.8.m.0.m.1.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="24" offset="175868" size="96" />
			<output>
				<port id="0" precision="FP32" names="layers.8.m.0.m.1.cv2.conv.bias">
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="703" name="Constant_531" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="704" name="ShapeOf_537" type="ShapeOf" version="opset3">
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
		<layer id="705" name="ShapeOf_529" type="ShapeOf" version="opset3">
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
		<layer id="706" name="ShapeOf_530" type="ShapeOf" version="opset3">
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
		<layer id="707" name="Constant_532" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="708" name="Subtract_533" type="Subtract" version="opset1">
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
		<layer id="709" name="Broadcast_534" type="Broadcast" version="opset3">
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
		<layer id="710" name="Concat_538" type="Concat" version="opset1">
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
		<layer id="711" name="Reshape_539" type="Reshape" version="opset1">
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
		<layer id="712" name="/layers.8/m.0/m/m.1/cv2/conv/Conv" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="/layers.8/m.0/m/m.1/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>24</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="713" name="/layers.8/m.0/m/m.1/cv2/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.8/m.0/m/m.1/cv2/act/Relu_output_0">
					<dim>1</dim>
					<dim>24</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="714" name="/layers.8/m.0/m/m.1/cv2/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="715" name="/layers.8/m.0/m/m.1/cv2/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="175964" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="716" name="/layers.8/m.0/m/m.1/cv2/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="717" name="/layers.8/m.0/m/m.1/cv2/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="175964" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="718" name="/layers.8/m.0/m/m.1/cv2/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="719" name="/layers.8/m.0/m/m.1/Add" type="Add" version="opset1">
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
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.8/m.0/m/m.1/Add_output_0">
					<dim>1</dim>
					<dim>24</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="720" name="/layers.8/m.0/m/m.1/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="721" name="/layers.8/m.0/m/m.1/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="175968" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="722" name="/layers.8/m.0/m/m.1/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="723" name="/layers.8/m.0/m/m.1/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="175968" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="724" name="/layers.8/m.0/m/m.1/Add/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="725" name="Constant_23444" type="Const" version="opset1">
			<data element_type="i8" shape="16, 112, 1, 1" offset="175972" size="1792" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="726" name="Convert_23445" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="727" name="Constant_23446" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="177764" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="728" name="/layers.8/m.0/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>112</dim>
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
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="729" name="/layers.8/m.0/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>112</dim>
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
		<layer id="730" name="layers.8.m.0.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="177828" size="64" />
			<output>
				<port id="0" precision="FP32" names="layers.8.m.0.cv2.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="731" name="Constant_465" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="732" name="ShapeOf_471" type="ShapeOf" version="opset3">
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
		<layer id="733" name="ShapeOf_463" type="ShapeOf" version="opset3">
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
		<layer id="734" name="ShapeOf_464" type="ShapeOf" version="opset3">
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
		<layer id="735" name="Constant_466" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="736" name="Subtract_467" type="Subtract" version="opset1">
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
		<layer id="737" name="Broadcast_468" type="Broadcast" version="opset3">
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
		<layer id="738" name="Concat_472" type="Concat" version="opset1">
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
		<layer id="739" name="Reshape_473" type="Reshape" version="opset1">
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
		<layer id="740" name="/layers.8/m.0/cv2/conv/Conv" type="Add" version="opset1">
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
		<layer id="741" name="/layers.8/m.0/cv2/act/Relu" type="ReLU" version="opset1">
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
		<layer id="742" name="/layers.8/m.0/cv2/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="743" name="/layers.8/m.0/cv2/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="175968" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="744" name="/layers.8/m.0/cv2/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="745" name="/layers.8/m.0/cv2/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="175968" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="746" name="/layers.8/m.0/cv2/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="747" name="/layers.8/m.0/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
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
					<dim>40</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="748" name="Constant_23448" type="Const" version="opset1">
			<data element_type="i8" shape="48, 40, 1, 1" offset="177892" size="1920" />
			<output>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="749" name="Convert_23449" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="750" name="Constant_23450" type="Const" version="opset1">
			<data element_type="f32" shape="48, 1, 1, 1" offset="179812" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="751" name="/layers.8/m.0/cv3/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>40</dim>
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
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="752" name="/layers.8/m.0/cv3/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="753" name="layers.8.m.0.cv3.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="180004" size="192" />
			<output>
				<port id="0" precision="FP32" names="layers.8.m.0.cv3.conv.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="754" name="Constant_549" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="755" name="ShapeOf_555" type="ShapeOf" version="opset3">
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
		<layer id="756" name="ShapeOf_547" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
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
		<layer id="757" name="ShapeOf_548" type="ShapeOf" version="opset3">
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
		<layer id="758" name="Constant_550" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="759" name="Subtract_551" type="Subtract" version="opset1">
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
		<layer id="760" name="Broadcast_552" type="Broadcast" version="opset3">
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
		<layer id="761" name="Concat_556" type="Concat" version="opset1">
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
		<layer id="762" name="Reshape_557" type="Reshape" version="opset1">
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
		<layer id="763" name="/layers.8/m.0/cv3/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.8/m.0/cv3/conv/Conv_output_0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="764" name="/layers.8/m.0/cv3/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.8/m.0/cv3/act/Relu_output_0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="765" name="/layers.8/m.0/cv3/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="766" name="/layers.8/m.0/cv3/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="158588" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="767" name="/layers.8/m.0/cv3/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="768" name="/layers.8/m.0/cv3/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="158588" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="769" name="/layers.8/m.0/cv3/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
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
					<dim>48</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="770" name="/layers.8/Concat" type="Concat" version="opset1">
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
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/layers.8/Concat_output_0">
					<dim>1</dim>
					<dim>272</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="771" name="Constant_23452" type="Const" version="opset1">
			<data element_type="i8" shape="64, 272, 1, 1" offset="180196" size="17408" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>272</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="772" name="Convert_23453" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>272</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>272</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="773" name="Constant_23454" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="197604" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="774" name="/layers.8/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>272</dim>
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
					<dim>272</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="775" name="/layers.8/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>272</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>272</dim>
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
		<layer id="776" name="layers.8.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="197860" size="256" />
			<output>
				<port id="0" precision="FP32" names="layers.8.cv2.conv.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="777" name="Constant_566" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="778" name="ShapeOf_572" type="ShapeOf" version="opset3">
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
		<layer id="779" name="ShapeOf_564" type="ShapeOf" version="opset3">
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
		<layer id="780" name="ShapeOf_565" type="ShapeOf" version="opset3">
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
		<layer id="781" name="Constant_567" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="782" name="Subtract_568" type="Subtract" version="opset1">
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
		<layer id="783" name="Broadcast_569" type="Broadcast" version="opset3">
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
		<layer id="784" name="Concat_573" type="Concat" version="opset1">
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
		<layer id="785" name="Reshape_574" type="Reshape" version="opset1">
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
		<layer id="786" name="/layers.8/cv2/conv/Conv" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="/layers.8/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="787" name="/layers.8/cv2/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.8/cv2/act/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="788" name="/layers.8/cv2/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="789" name="/layers.8/cv2/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="198116" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="790" name="/layers.8/cv2/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="791" name="/layers.8/cv2/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="198116" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="792" name="/layers.8/cv2/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="793" name="Constant_23456" type="Const" version="opset1">
			<data element_type="i8" shape="80, 64, 1, 1" offset="198120" size="5120" />
			<output>
				<port id="0" precision="I8">
					<dim>80</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="794" name="Convert_23457" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>80</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="795" name="Constant_23458" type="Const" version="opset1">
			<data element_type="f32" shape="80, 1, 1, 1" offset="203240" size="320" />
			<output>
				<port id="0" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="796" name="/layers.9/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="797" name="/layers.9/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="798" name="layers.9.cv1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="80" offset="203560" size="320" />
			<output>
				<port id="0" precision="FP32" names="layers.9.cv1.conv.bias">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="799" name="Constant_582" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="800" name="ShapeOf_588" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="801" name="ShapeOf_580" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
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
		<layer id="802" name="ShapeOf_581" type="ShapeOf" version="opset3">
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
		<layer id="803" name="Constant_583" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="804" name="Subtract_584" type="Subtract" version="opset1">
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
		<layer id="805" name="Broadcast_585" type="Broadcast" version="opset3">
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
		<layer id="806" name="Concat_589" type="Concat" version="opset1">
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
		<layer id="807" name="Reshape_590" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="808" name="/layers.9/cv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.9/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>80</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="809" name="/layers.9/cv1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.9/cv1/act/Relu_output_0">
					<dim>1</dim>
					<dim>80</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="810" name="/layers.9/cv1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="811" name="/layers.9/cv1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="203880" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="812" name="/layers.9/cv1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="813" name="/layers.9/cv1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="203880" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="814" name="/layers.9/cv1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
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
					<dim>80</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="815" name="/layers.9/m/MaxPool" type="MaxPool" version="opset8">
			<data strides="1, 1" dilations="1, 1" pads_begin="2, 2" pads_end="2, 2" kernel="5, 5" rounding_type="floor" auto_pad="explicit" index_element_type="i64" axis="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.9/m/MaxPool_output_0">
					<dim>1</dim>
					<dim>80</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
					<dim>80</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="816" name="/layers.9/m_1/MaxPool" type="MaxPool" version="opset8">
			<data strides="1, 1" dilations="1, 1" pads_begin="2, 2" pads_end="2, 2" kernel="5, 5" rounding_type="floor" auto_pad="explicit" index_element_type="i64" axis="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.9/m_1/MaxPool_output_0">
					<dim>1</dim>
					<dim>80</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
					<dim>80</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="817" name="/layers.9/m_2/MaxPool" type="MaxPool" version="opset8">
			<data strides="1, 1" dilations="1, 1" pads_begin="2, 2" pads_end="2, 2" kernel="5, 5" rounding_type="floor" auto_pad="explicit" index_element_type="i64" axis="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.9/m_2/MaxPool_output_0">
					<dim>1</dim>
					<dim>80</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
					<dim>80</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="818" name="/layers.9/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="/layers.9/Concat_output_0">
					<dim>1</dim>
					<dim>320</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="819" name="Constant_23460" type="Const" version="opset1">
			<data element_type="i8" shape="64, 320, 1, 1" offset="203884" size="20480" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>320</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="820" name="Convert_23461" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>320</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>320</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="821" name="Constant_23462" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="224364" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="822" name="/layers.9/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>320</dim>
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
					<dim>320</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="823" name="/layers.9/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>320</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>320</dim>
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
		<layer id="824" name="layers.9.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="224620" size="256" />
			<output>
				<port id="0" precision="FP32" names="layers.9.cv2.conv.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="825" name="Constant_602" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="826" name="ShapeOf_608" type="ShapeOf" version="opset3">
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
		<layer id="827" name="ShapeOf_600" type="ShapeOf" version="opset3">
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
		<layer id="828" name="ShapeOf_601" type="ShapeOf" version="opset3">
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
		<layer id="829" name="Constant_603" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="830" name="Subtract_604" type="Subtract" version="opset1">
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
		<layer id="831" name="Broadcast_605" type="Broadcast" version="opset3">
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
		<layer id="832" name="Concat_609" type="Concat" version="opset1">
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
		<layer id="833" name="Reshape_610" type="Reshape" version="opset1">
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
		<layer id="834" name="/layers.9/cv2/conv/Conv" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="/layers.9/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="835" name="/layers.9/cv2/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.9/cv2/act/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="836" name="/layers.9/cv2/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="837" name="/layers.9/cv2/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="224876" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="838" name="/layers.9/cv2/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="839" name="/layers.9/cv2/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="224876" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="840" name="/layers.9/cv2/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="841" name="Constant_23464" type="Const" version="opset1">
			<data element_type="i8" shape="208, 64, 1, 1" offset="224880" size="13312" />
			<output>
				<port id="0" precision="I8">
					<dim>208</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="842" name="Convert_23465" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>208</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>208</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="843" name="Constant_23466" type="Const" version="opset1">
			<data element_type="f32" shape="208, 1, 1, 1" offset="238192" size="832" />
			<output>
				<port id="0" precision="FP32">
					<dim>208</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="844" name="/layers.10/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>208</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>208</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>208</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="845" name="/layers.10/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>208</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>208</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="846" name="layers.10.cv1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="208" offset="239024" size="832" />
			<output>
				<port id="0" precision="FP32" names="layers.10.cv1.conv.bias">
					<dim>208</dim>
				</port>
			</output>
		</layer>
		<layer id="847" name="Constant_618" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="848" name="ShapeOf_624" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>208</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="849" name="ShapeOf_616" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>208</dim>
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
		<layer id="850" name="ShapeOf_617" type="ShapeOf" version="opset3">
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
		<layer id="851" name="Constant_619" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="852" name="Subtract_620" type="Subtract" version="opset1">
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
		<layer id="853" name="Broadcast_621" type="Broadcast" version="opset3">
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
		<layer id="854" name="Concat_625" type="Concat" version="opset1">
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
		<layer id="855" name="Reshape_626" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>208</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>208</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="856" name="/layers.10/cv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>208</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>208</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.10/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>208</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="857" name="/layers.10/cv1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>208</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.10/cv1/act/Relu_output_0">
					<dim>1</dim>
					<dim>208</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="858" name="/layers.10/cv1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="859" name="/layers.10/cv1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="239856" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="860" name="/layers.10/cv1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="861" name="/layers.10/cv1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="239856" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="862" name="/layers.10/cv1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>208</dim>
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
					<dim>208</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="863" name="Constant_630" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="600" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="864" name="onnx::Split_306" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="239864" size="16" />
			<output>
				<port id="0" precision="I64" names="onnx::Split_306">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="865" name="/layers.10/Split" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>208</dim>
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
					<dim>104</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="4" precision="FP32" names="/layers.10/Split_output_1">
					<dim>1</dim>
					<dim>104</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="866" name="/layers.10/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.10/Concat_output_0">
					<dim>1</dim>
					<dim>208</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="867" name="Constant_23468" type="Const" version="opset1">
			<data element_type="i8" shape="64, 208, 1, 1" offset="239880" size="13312" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>208</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="868" name="Convert_23469" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>208</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>208</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="869" name="Constant_23470" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="253192" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="870" name="/layers.10/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>208</dim>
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
					<dim>208</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="871" name="/layers.10/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>208</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>208</dim>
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
		<layer id="872" name="layers.10.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="253448" size="256" />
			<output>
				<port id="0" precision="FP32" names="layers.10.cv2.conv.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="873" name="Constant_638" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="874" name="ShapeOf_644" type="ShapeOf" version="opset3">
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
		<layer id="875" name="ShapeOf_636" type="ShapeOf" version="opset3">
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
		<layer id="876" name="ShapeOf_637" type="ShapeOf" version="opset3">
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
		<layer id="877" name="Constant_639" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="878" name="Subtract_640" type="Subtract" version="opset1">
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
		<layer id="879" name="Broadcast_641" type="Broadcast" version="opset3">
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
		<layer id="880" name="Concat_645" type="Concat" version="opset1">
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
		<layer id="881" name="Reshape_646" type="Reshape" version="opset1">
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
		<layer id="882" name="/layers.10/cv2/conv/Conv" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="/layers.10/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="883" name="/layers.10/cv2/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.10/cv2/act/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="884" name="/layers.10/cv2/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="885" name="/layers.10/cv2/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="253704" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="886" name="/layers.10/cv2/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="887" name="/layers.10/cv2/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="253704" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="888" name="/layers.10/cv2/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="889" name="/layers.11/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="253708" size="16" />
			<output>
				<port id="0" precision="FP32" names="/layers.11/Constant_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="890" name="/layers.11/Resize" type="Interpolate" version="opset11">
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
				<port id="2" precision="FP32" names="/layers.11/Resize_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="891" name="/layers.11/Resize/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="892" name="/layers.11/Resize/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="114292" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="893" name="/layers.11/Resize/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="894" name="/layers.11/Resize/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="114292" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="895" name="/layers.11/Resize/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="896" name="/layers.12/Concat" type="Concat" version="opset1">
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
					<dim>48</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.12/Concat_output_0">
					<dim>1</dim>
					<dim>112</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="897" name="Constant_23472" type="Const" version="opset1">
			<data element_type="i8" shape="80, 112, 1, 1" offset="253724" size="8960" />
			<output>
				<port id="0" precision="I8">
					<dim>80</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="898" name="Convert_23473" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>80</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="899" name="Constant_23474" type="Const" version="opset1">
			<data element_type="f32" shape="80, 1, 1, 1" offset="262684" size="320" />
			<output>
				<port id="0" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="900" name="/layers.13/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="901" name="/layers.13/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>112</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>112</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="902" name="layers.13.cv1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="80" offset="263004" size="320" />
			<output>
				<port id="0" precision="FP32" names="layers.13.cv1.conv.bias">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="903" name="Constant_658" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="904" name="ShapeOf_664" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="905" name="ShapeOf_656" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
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
		<layer id="906" name="ShapeOf_657" type="ShapeOf" version="opset3">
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
		<layer id="907" name="Constant_659" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="908" name="Subtract_660" type="Subtract" version="opset1">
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
		<layer id="909" name="Broadcast_661" type="Broadcast" version="opset3">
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
		<layer id="910" name="Concat_665" type="Concat" version="opset1">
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
		<layer id="911" name="Reshape_666" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="912" name="/layers.13/cv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.13/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>80</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="913" name="/layers.13/cv1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.13/cv1/act/Relu_output_0">
					<dim>1</dim>
					<dim>80</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="914" name="/layers.13/Mul_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="263328" size="8" />
			<output>
				<port id="0" precision="I64" names="/layers.13/Mul_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="915" name="Constant_670" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="916" name="ShapeOf_671" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="917" name="Broadcast_672" type="Broadcast" version="opset3">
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
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="918" name="/layers.13/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/layers.13/Slice_output_0">
					<dim>1</dim>
					<dim>40</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="919" name="/layers.13/Slice/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="920" name="/layers.13/Slice/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="263336" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="921" name="/layers.13/Slice/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="922" name="/layers.13/Slice/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="263336" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="923" name="/layers.13/Slice/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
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
					<dim>40</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="924" name="/layers.13/Mul_1_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="263344" size="8" />
			<output>
				<port id="0" precision="I64" names="/layers.13/Mul_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="925" name="Constant_678" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="926" name="ShapeOf_679" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="927" name="Broadcast_680" type="Broadcast" version="opset3">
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
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="928" name="/layers.13/Slice_1" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/layers.13/Slice_1_output_0">
					<dim>1</dim>
					<dim>40</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="929" name="/layers.13/Slice_1/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="930" name="/layers.13/Slice_1/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="263336" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="931" name="/layers.13/Slice_1/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="932" name="/layers.13/Slice_1/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="263336" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="933" name="/layers.13/Slice_1/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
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
					<dim>40</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="934" name="Constant_23476" type="Const" version="opset1">
			<data element_type="i8" shape="16, 40, 3, 3" offset="263352" size="5760" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>40</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="935" name="Convert_23477" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>40</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>40</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="936" name="Constant_23478" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="269112" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="937" name="/layers.13/m.0/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>40</dim>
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
					<dim>40</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="938" name="/layers.13/m.0/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>40</dim>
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
		<layer id="939" name="layers.13.m.0.cv1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="269176" size="64" />
			<output>
				<port id="0" precision="FP32" names="layers.13.m.0.cv1.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="940" name="Constant_690" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="941" name="ShapeOf_696" type="ShapeOf" version="opset3">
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
		<layer id="942" name="ShapeOf_688" type="ShapeOf" version="opset3">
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
		<layer id="943" name="ShapeOf_689" type="ShapeOf" version="opset3">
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
		<layer id="944" name="Constant_691" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="945" name="Subtract_692" type="Subtract" version="opset1">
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
		<layer id="946" name="Broadcast_693" type="Broadcast" version="opset3">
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
		<layer id="947" name="Concat_697" type="Concat" version="opset1">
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
		<layer id="948" name="Reshape_698" type="Reshape" version="opset1">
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
		<layer id="949" name="/layers.13/m.0/cv1/conv/Conv" type="Add" version="opset1">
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
		<layer id="950" name="/layers.13/m.0/cv1/act/Relu" type="ReLU" version="opset1">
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
		<layer id="951" name="/layers.13/m.0/cv1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="952" name="/layers.13/m.0/cv1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="269240" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="953" name="/layers.13/m.0/cv1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="954" name="/layers.13/m.0/cv1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="269240" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="955" name="/layers.13/m.0/cv1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="956" name="Constant_23480" type="Const" version="opset1">
			<data element_type="i8" shape="40, 16, 3, 3" offset="269244" size="5760" />
			<output>
				<port id="0" precision="I8">
					<dim>40</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="957" name="Convert_23481" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>40</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>40</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="958" name="Constant_23482" type="Const" version="opset1">
			<data element_type="f32" shape="40, 1, 1, 1" offset="275004" size="160" />
			<output>
				<port id="0" precision="FP32">
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="959" name="/layers.13/m.0/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>40</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>40</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="960" name="/layers.13/m.0/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>40</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="961" name="layers.13.m.0.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="40" offset="275164" size="160" />
			<output>
				<port id="0" precision="FP32" names="layers.13.m.0.cv2.conv.bias">
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="962" name="Constant_706" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="963" name="ShapeOf_712" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="964" name="ShapeOf_704" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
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
		<layer id="965" name="ShapeOf_705" type="ShapeOf" version="opset3">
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
		<layer id="966" name="Constant_707" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="967" name="Subtract_708" type="Subtract" version="opset1">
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
		<layer id="968" name="Broadcast_709" type="Broadcast" version="opset3">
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
		<layer id="969" name="Concat_713" type="Concat" version="opset1">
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
		<layer id="970" name="Reshape_714" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="971" name="/layers.13/m.0/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.13/m.0/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>40</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="972" name="/layers.13/m.0/cv2/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.13/m.0/cv2/act/Relu_output_0">
					<dim>1</dim>
					<dim>40</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="973" name="/layers.13/m.0/cv2/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="974" name="/layers.13/m.0/cv2/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="275324" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="975" name="/layers.13/m.0/cv2/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="976" name="/layers.13/m.0/cv2/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="275324" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="977" name="/layers.13/m.0/cv2/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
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
					<dim>40</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="978" name="/layers.13/m.0/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.13/m.0/Add_output_0">
					<dim>1</dim>
					<dim>40</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="979" name="/layers.13/m.0/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="980" name="/layers.13/m.0/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="263336" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="981" name="/layers.13/m.0/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="982" name="/layers.13/m.0/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="263336" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="983" name="/layers.13/m.0/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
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
					<dim>40</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="984" name="/layers.13/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/layers.13/Concat_output_0">
					<dim>1</dim>
					<dim>120</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="985" name="Constant_23484" type="Const" version="opset1">
			<data element_type="i8" shape="64, 120, 1, 1" offset="275328" size="7680" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="986" name="Convert_23485" type="Convert" version="opset1">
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
		<layer id="987" name="Constant_23486" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="283008" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="988" name="/layers.13/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="989" name="/layers.13/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>24</dim>
					<dim>40</dim>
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
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="990" name="layers.13.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="283264" size="256" />
			<output>
				<port id="0" precision="FP32" names="layers.13.cv2.conv.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="991" name="Constant_724" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="992" name="ShapeOf_730" type="ShapeOf" version="opset3">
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
		<layer id="993" name="ShapeOf_722" type="ShapeOf" version="opset3">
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
		<layer id="994" name="ShapeOf_723" type="ShapeOf" version="opset3">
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
		<layer id="995" name="Constant_725" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="996" name="Subtract_726" type="Subtract" version="opset1">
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
		<layer id="997" name="Broadcast_727" type="Broadcast" version="opset3">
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
		<layer id="998" name="Concat_731" type="Concat" version="opset1">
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
		<layer id="999" name="Reshape_732" type="Reshape" version="opset1">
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
		<layer id="1000" name="/layers.13/cv2/conv/Conv" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="/layers.13/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1001" name="/layers.13/cv2/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.13/cv2/act/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1002" name="/layers.13/cv2/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1003" name="/layers.13/cv2/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="283520" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1004" name="/layers.13/cv2/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1005" name="/layers.13/cv2/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="283520" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1006" name="/layers.13/cv2/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1007" name="/layers.14/Resize" type="Interpolate" version="opset11">
			<data mode="nearest" shape_calculation_mode="scales" coordinate_transformation_mode="asymmetric" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.14/Resize_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1008" name="/layers.14/Resize/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1009" name="/layers.14/Resize/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="47864" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1010" name="/layers.14/Resize/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1011" name="/layers.14/Resize/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="47864" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1012" name="/layers.14/Resize/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1013" name="/layers.15/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>104</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.15/Concat_output_0">
					<dim>1</dim>
					<dim>168</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1014" name="Constant_23488" type="Const" version="opset1">
			<data element_type="i8" shape="64, 168, 1, 1" offset="283524" size="10752" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>168</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1015" name="Convert_23489" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>168</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>168</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1016" name="Constant_23490" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="294276" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1017" name="/layers.16/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>168</dim>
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
					<dim>168</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1018" name="/layers.16/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>168</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>168</dim>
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
		<layer id="1019" name="layers.16.cv1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="294532" size="256" />
			<output>
				<port id="0" precision="FP32" names="layers.16.cv1.conv.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1020" name="Constant_743" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1021" name="ShapeOf_749" type="ShapeOf" version="opset3">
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
		<layer id="1022" name="ShapeOf_741" type="ShapeOf" version="opset3">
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
		<layer id="1023" name="ShapeOf_742" type="ShapeOf" version="opset3">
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
		<layer id="1024" name="Constant_744" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1025" name="Subtract_745" type="Subtract" version="opset1">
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
		<layer id="1026" name="Broadcast_746" type="Broadcast" version="opset3">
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
		<layer id="1027" name="Concat_750" type="Concat" version="opset1">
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
		<layer id="1028" name="Reshape_751" type="Reshape" version="opset1">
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
		<layer id="1029" name="/layers.16/cv1/conv/Conv" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="/layers.16/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1030" name="/layers.16/cv1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.16/cv1/act/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1031" name="Constant_754" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1032" name="ShapeOf_755" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1033" name="Broadcast_756" type="Broadcast" version="opset3">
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
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1034" name="/layers.16/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/layers.16/Slice_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1035" name="/layers.16/Slice/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1036" name="/layers.16/Slice/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="294788" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1037" name="/layers.16/Slice/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1038" name="/layers.16/Slice/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="294788" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1039" name="/layers.16/Slice/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1040" name="Constant_761" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1041" name="ShapeOf_762" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1042" name="Broadcast_763" type="Broadcast" version="opset3">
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
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1043" name="/layers.16/Slice_1" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/layers.16/Slice_1_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1044" name="/layers.16/Slice_1/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1045" name="/layers.16/Slice_1/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="294788" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1046" name="/layers.16/Slice_1/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1047" name="/layers.16/Slice_1/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="294788" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1048" name="/layers.16/Slice_1/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1049" name="Constant_23492" type="Const" version="opset1">
			<data element_type="i8" shape="16, 32, 3, 3" offset="294792" size="4608" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1050" name="Convert_23493" type="Convert" version="opset1">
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
		<layer id="1051" name="Constant_23494" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="299400" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1052" name="/layers.16/m.0/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1053" name="/layers.16/m.0/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="1054" name="layers.16.m.0.cv1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="299464" size="64" />
			<output>
				<port id="0" precision="FP32" names="layers.16.m.0.cv1.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1055" name="Constant_773" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1056" name="ShapeOf_779" type="ShapeOf" version="opset3">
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
		<layer id="1057" name="ShapeOf_771" type="ShapeOf" version="opset3">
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
		<layer id="1058" name="ShapeOf_772" type="ShapeOf" version="opset3">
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
		<layer id="1059" name="Constant_774" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1060" name="Subtract_775" type="Subtract" version="opset1">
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
		<layer id="1061" name="Broadcast_776" type="Broadcast" version="opset3">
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
		<layer id="1062" name="Concat_780" type="Concat" version="opset1">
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
		<layer id="1063" name="Reshape_781" type="Reshape" version="opset1">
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
		<layer id="1064" name="/layers.16/m.0/cv1/conv/Conv" type="Add" version="opset1">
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
		<layer id="1065" name="/layers.16/m.0/cv1/act/Relu" type="ReLU" version="opset1">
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
		<layer id="1066" name="/layers.16/m.0/cv1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1067" name="/layers.16/m.0/cv1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="299528" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1068" name="/layers.16/m.0/cv1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1069" name="/layers.16/m.0/cv1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="299528" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1070" name="/layers.16/m.0/cv1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1071" name="Constant_23496" type="Const" version="opset1">
			<data element_type="i8" shape="32, 16, 3, 3" offset="299532" size="4608" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1072" name="Convert_23497" type="Convert" version="opset1">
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
		<layer id="1073" name="Constant_23498" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="304140" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1074" name="/layers.16/m.0/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1075" name="/layers.16/m.0/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="1076" name="layers.16.m.0.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="304268" size="128" />
			<output>
				<port id="0" precision="FP32" names="layers.16.m.0.cv2.conv.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1077" name="Constant_789" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1078" name="ShapeOf_795" type="ShapeOf" version="opset3">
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
		<layer id="1079" name="ShapeOf_787" type="ShapeOf" version="opset3">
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
		<layer id="1080" name="ShapeOf_788" type="ShapeOf" version="opset3">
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
		<layer id="1081" name="Constant_790" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1082" name="Subtract_791" type="Subtract" version="opset1">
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
		<layer id="1083" name="Broadcast_792" type="Broadcast" version="opset3">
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
		<layer id="1084" name="Concat_796" type="Concat" version="opset1">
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
		<layer id="1085" name="Reshape_797" type="Reshape" version="opset1">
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
		<layer id="1086" name="/layers.16/m.0/cv2/conv/Conv" type="Add" version="opset1">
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
		<layer id="1087" name="/layers.16/m.0/cv2/act/Relu" type="ReLU" version="opset1">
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
		<layer id="1088" name="/layers.16/m.0/cv2/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1089" name="/layers.16/m.0/cv2/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="304396" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1090" name="/layers.16/m.0/cv2/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1091" name="/layers.16/m.0/cv2/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="304396" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1092" name="/layers.16/m.0/cv2/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1093" name="/layers.16/m.0/Add" type="Add" version="opset1">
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
		<layer id="1094" name="/layers.16/m.0/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1095" name="/layers.16/m.0/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="294788" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1096" name="/layers.16/m.0/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1097" name="/layers.16/m.0/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="294788" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1098" name="/layers.16/m.0/Add/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1099" name="/layers.16/Concat" type="Concat" version="opset1">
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
		<layer id="1100" name="Constant_23500" type="Const" version="opset1">
			<data element_type="i8" shape="48, 96, 1, 1" offset="304400" size="4608" />
			<output>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1101" name="Convert_23501" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1102" name="Constant_23502" type="Const" version="opset1">
			<data element_type="f32" shape="48, 1, 1, 1" offset="309008" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1103" name="/layers.16/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>96</dim>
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
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1104" name="/layers.16/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1105" name="layers.16.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="309200" size="192" />
			<output>
				<port id="0" precision="FP32" names="layers.16.cv2.conv.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1106" name="Constant_807" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1107" name="ShapeOf_813" type="ShapeOf" version="opset3">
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
		<layer id="1108" name="ShapeOf_805" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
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
		<layer id="1109" name="ShapeOf_806" type="ShapeOf" version="opset3">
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
		<layer id="1110" name="Constant_808" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1111" name="Subtract_809" type="Subtract" version="opset1">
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
		<layer id="1112" name="Broadcast_810" type="Broadcast" version="opset3">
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
		<layer id="1113" name="Concat_814" type="Concat" version="opset1">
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
		<layer id="1114" name="Reshape_815" type="Reshape" version="opset1">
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
		<layer id="1115" name="/layers.16/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.16/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1116" name="/layers.16/cv2/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.16/cv2/act/Relu_output_0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1117" name="/layers.17/conv/Conv/WithoutBiases/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1118" name="/layers.17/conv/Conv/WithoutBiases/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="309392" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1119" name="/layers.17/conv/Conv/WithoutBiases/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1120" name="/layers.17/conv/Conv/WithoutBiases/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="309392" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1121" name="/layers.17/conv/Conv/WithoutBiases/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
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
					<dim>48</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1122" name="Constant_23504" type="Const" version="opset1">
			<data element_type="i8" shape="16, 48, 3, 3" offset="309396" size="6912" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1123" name="Convert_23505" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1124" name="Constant_23506" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="316308" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1125" name="/layers.17/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>48</dim>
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
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1126" name="/layers.17/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>48</dim>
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
		<layer id="1127" name="layers.17.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="316372" size="64" />
			<output>
				<port id="0" precision="FP32" names="layers.17.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1128" name="Constant_823" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1129" name="ShapeOf_829" type="ShapeOf" version="opset3">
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
		<layer id="1130" name="ShapeOf_821" type="ShapeOf" version="opset3">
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
		<layer id="1131" name="ShapeOf_822" type="ShapeOf" version="opset3">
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
		<layer id="1132" name="Constant_824" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1133" name="Subtract_825" type="Subtract" version="opset1">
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
		<layer id="1134" name="Broadcast_826" type="Broadcast" version="opset3">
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
		<layer id="1135" name="Concat_830" type="Concat" version="opset1">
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
		<layer id="1136" name="Reshape_831" type="Reshape" version="opset1">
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
		<layer id="1137" name="/layers.17/conv/Conv" type="Add" version="opset1">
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
		<layer id="1138" name="/layers.17/act/Relu" type="ReLU" version="opset1">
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
		<layer id="1139" name="/layers.17/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1140" name="/layers.17/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="283520" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1141" name="/layers.17/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1142" name="/layers.17/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="283520" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1143" name="/layers.17/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1144" name="/layers.18/Concat" type="Concat" version="opset1">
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
					<dim>64</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.18/Concat_output_0">
					<dim>1</dim>
					<dim>80</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1145" name="Constant_23508" type="Const" version="opset1">
			<data element_type="i8" shape="32, 80, 1, 1" offset="316436" size="2560" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1146" name="Convert_23509" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1147" name="Constant_23510" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="318996" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1148" name="/layers.19/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>80</dim>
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
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1149" name="/layers.19/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>80</dim>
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
		<layer id="1150" name="layers.19.cv1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="319124" size="128" />
			<output>
				<port id="0" precision="FP32" names="layers.19.cv1.conv.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1151" name="Constant_917" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1152" name="ShapeOf_923" type="ShapeOf" version="opset3">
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
		<layer id="1153" name="ShapeOf_915" type="ShapeOf" version="opset3">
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
		<layer id="1154" name="ShapeOf_916" type="ShapeOf" version="opset3">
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
		<layer id="1155" name="Constant_918" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1156" name="Subtract_919" type="Subtract" version="opset1">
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
		<layer id="1157" name="Broadcast_920" type="Broadcast" version="opset3">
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
		<layer id="1158" name="Concat_924" type="Concat" version="opset1">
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
		<layer id="1159" name="Reshape_925" type="Reshape" version="opset1">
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
		<layer id="1160" name="/layers.19/cv1/conv/Conv" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="/layers.19/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1161" name="/layers.19/cv1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.19/cv1/act/Relu_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1162" name="Constant_991" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1163" name="ShapeOf_992" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1164" name="Broadcast_993" type="Broadcast" version="opset3">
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
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1165" name="/layers.19/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/layers.19/Slice_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1166" name="/layers.19/Slice/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1167" name="/layers.19/Slice/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="319252" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1168" name="/layers.19/Slice/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1169" name="/layers.19/Slice/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="319252" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1170" name="/layers.19/Slice/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1171" name="Constant_998" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1172" name="ShapeOf_999" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1173" name="Broadcast_1000" type="Broadcast" version="opset3">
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
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1174" name="/layers.19/Slice_1" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/layers.19/Slice_1_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1175" name="/layers.19/Slice_1/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1176" name="/layers.19/Slice_1/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="319252" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1177" name="/layers.19/Slice_1/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1178" name="/layers.19/Slice_1/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="319252" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1179" name="/layers.19/Slice_1/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1180" name="Constant_23512" type="Const" version="opset1">
			<data element_type="i8" shape="16, 16, 3, 3" offset="319256" size="2304" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1181" name="Convert_23513" type="Convert" version="opset1">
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
		<layer id="1182" name="Constant_23514" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="321560" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1183" name="/layers.19/m.0/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1184" name="/layers.19/m.0/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="1185" name="layers.19.m.0.cv1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="321624" size="64" />
			<output>
				<port id="0" precision="FP32" names="layers.19.m.0.cv1.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1186" name="Constant_1025" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1187" name="ShapeOf_1031" type="ShapeOf" version="opset3">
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
		<layer id="1188" name="ShapeOf_1023" type="ShapeOf" version="opset3">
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
		<layer id="1189" name="ShapeOf_1024" type="ShapeOf" version="opset3">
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
		<layer id="1190" name="Constant_1026" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1191" name="Subtract_1027" type="Subtract" version="opset1">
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
		<layer id="1192" name="Broadcast_1028" type="Broadcast" version="opset3">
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
		<layer id="1193" name="Concat_1032" type="Concat" version="opset1">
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
		<layer id="1194" name="Reshape_1033" type="Reshape" version="opset1">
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
		<layer id="1195" name="/layers.19/m.0/cv1/conv/Conv" type="Add" version="opset1">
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
		<layer id="1196" name="/layers.19/m.0/cv1/act/Relu" type="ReLU" version="opset1">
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
		<layer id="1197" name="/layers.19/m.0/cv1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1198" name="/layers.19/m.0/cv1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="321688" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1199" name="/layers.19/m.0/cv1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1200" name="/layers.19/m.0/cv1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="321688" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1201" name="/layers.19/m.0/cv1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1202" name="Constant_23516" type="Const" version="opset1">
			<data element_type="i8" shape="16, 16, 3, 3" offset="321692" size="2304" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1203" name="Convert_23517" type="Convert" version="opset1">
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
		<layer id="1204" name="Constant_23518" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="323996" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1205" name="/layers.19/m.0/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1206" name="/layers.19/m.0/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="1207" name="layers.19.m.0.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="324060" size="64" />
			<output>
				<port id="0" precision="FP32" names="layers.19.m.0.cv2.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1208" name="Constant_1057" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1209" name="ShapeOf_1063" type="ShapeOf" version="opset3">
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
		<layer id="1210" name="ShapeOf_1055" type="ShapeOf" version="opset3">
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
		<layer id="1211" name="ShapeOf_1056" type="ShapeOf" version="opset3">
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
		<layer id="1212" name="Constant_1058" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1213" name="Subtract_1059" type="Subtract" version="opset1">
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
		<layer id="1214" name="Broadcast_1060" type="Broadcast" version="opset3">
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
		<layer id="1215" name="Concat_1064" type="Concat" version="opset1">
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
		<layer id="1216" name="Reshape_1065" type="Reshape" version="opset1">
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
		<layer id="1217" name="/layers.19/m.0/cv2/conv/Conv" type="Add" version="opset1">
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
		<layer id="1218" name="/layers.19/m.0/cv2/act/Relu" type="ReLU" version="opset1">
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
		<layer id="1219" name="/layers.19/m.0/cv2/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1220" name="/layers.19/m.0/cv2/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="324124" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1221" name="/layers.19/m.0/cv2/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1222" name="/layers.19/m.0/cv2/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="324124" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1223" name="/layers.19/m.0/cv2/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1224" name="/layers.19/m.0/Add" type="Add" version="opset1">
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
		<layer id="1225" name="/layers.19/m.0/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1226" name="/layers.19/m.0/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="319252" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1227" name="/layers.19/m.0/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1228" name="/layers.19/m.0/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="319252" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1229" name="/layers.19/m.0/Add/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1230" name="/layers.19/Concat" type="Concat" version="opset1">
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
		<layer id="1231" name="Constant_23520" type="Const" version="opset1">
			<data element_type="i8" shape="32, 48, 1, 1" offset="324128" size="1536" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1232" name="Convert_23521" type="Convert" version="opset1">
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
		<layer id="1233" name="Constant_23522" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="325664" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1234" name="/layers.19/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1235" name="/layers.19/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="1236" name="layers.19.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="325792" size="128" />
			<output>
				<port id="0" precision="FP32" names="layers.19.cv2.conv.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1237" name="Constant_1075" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1238" name="ShapeOf_1081" type="ShapeOf" version="opset3">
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
		<layer id="1239" name="ShapeOf_1073" type="ShapeOf" version="opset3">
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
		<layer id="1240" name="ShapeOf_1074" type="ShapeOf" version="opset3">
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
		<layer id="1241" name="Constant_1076" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1242" name="Subtract_1077" type="Subtract" version="opset1">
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
		<layer id="1243" name="Broadcast_1078" type="Broadcast" version="opset3">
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
		<layer id="1244" name="Concat_1082" type="Concat" version="opset1">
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
		<layer id="1245" name="Reshape_1083" type="Reshape" version="opset1">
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
		<layer id="1246" name="/layers.19/cv2/conv/Conv" type="Add" version="opset1">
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
		<layer id="1247" name="/layers.19/cv2/act/Relu" type="ReLU" version="opset1">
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
		<layer id="1248" name="/layers.20/conv/Conv/WithoutBiases/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1249" name="/layers.20/conv/Conv/WithoutBiases/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="325920" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1250" name="/layers.20/conv/Conv/WithoutBiases/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1251" name="/layers.20/conv/Conv/WithoutBiases/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="325920" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1252" name="/layers.20/conv/Conv/WithoutBiases/fq_input_0" type="FakeQuantize" version="opset1">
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
		<layer id="1253" name="Constant_23524" type="Const" version="opset1">
			<data element_type="i8" shape="32, 32, 3, 3" offset="325924" size="9216" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1254" name="Convert_23525" type="Convert" version="opset1">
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
		<layer id="1255" name="Constant_23526" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="335140" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1256" name="/layers.20/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1257" name="/layers.20/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="1258" name="layers.20.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="335268" size="128" />
			<output>
				<port id="0" precision="FP32" names="layers.20.conv.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1259" name="Constant_1091" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1260" name="ShapeOf_1097" type="ShapeOf" version="opset3">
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
		<layer id="1261" name="ShapeOf_1089" type="ShapeOf" version="opset3">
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
		<layer id="1262" name="ShapeOf_1090" type="ShapeOf" version="opset3">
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
		<layer id="1263" name="Constant_1092" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1264" name="Subtract_1093" type="Subtract" version="opset1">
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
		<layer id="1265" name="Broadcast_1094" type="Broadcast" version="opset3">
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
		<layer id="1266" name="Concat_1098" type="Concat" version="opset1">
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
		<layer id="1267" name="Reshape_1099" type="Reshape" version="opset1">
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
		<layer id="1268" name="/layers.20/conv/Conv" type="Add" version="opset1">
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
		<layer id="1269" name="/layers.20/act/Relu" type="ReLU" version="opset1">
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
		<layer id="1270" name="/layers.20/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1271" name="/layers.20/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="253704" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1272" name="/layers.20/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1273" name="/layers.20/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="253704" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1274" name="/layers.20/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1275" name="/layers.21/Concat" type="Concat" version="opset1">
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
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/layers.21/Concat_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1276" name="Constant_23528" type="Const" version="opset1">
			<data element_type="i8" shape="64, 96, 1, 1" offset="335396" size="6144" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1277" name="Convert_23529" type="Convert" version="opset1">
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
		<layer id="1278" name="Constant_23530" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="341540" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1279" name="/layers.22/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1280" name="/layers.22/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>20</dim>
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
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1281" name="layers.22.cv1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="341796" size="256" />
			<output>
				<port id="0" precision="FP32" names="layers.22.cv1.conv.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1282" name="Constant_1185" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1283" name="ShapeOf_1191" type="ShapeOf" version="opset3">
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
		<layer id="1284" name="ShapeOf_1183" type="ShapeOf" version="opset3">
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
		<layer id="1285" name="ShapeOf_1184" type="ShapeOf" version="opset3">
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
		<layer id="1286" name="Constant_1186" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1287" name="Subtract_1187" type="Subtract" version="opset1">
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
		<layer id="1288" name="Broadcast_1188" type="Broadcast" version="opset3">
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
		<layer id="1289" name="Concat_1192" type="Concat" version="opset1">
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
		<layer id="1290" name="Reshape_1193" type="Reshape" version="opset1">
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
		<layer id="1291" name="/layers.22/cv1/conv/Conv" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="/layers.22/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1292" name="/layers.22/cv1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.22/cv1/act/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1293" name="Constant_1259" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1294" name="ShapeOf_1260" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1295" name="Broadcast_1261" type="Broadcast" version="opset3">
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
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1296" name="/layers.22/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/layers.22/Slice_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1297" name="/layers.22/Slice/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1298" name="/layers.22/Slice/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="342052" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1299" name="/layers.22/Slice/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1300" name="/layers.22/Slice/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="342052" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1301" name="/layers.22/Slice/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1302" name="Constant_1266" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1303" name="ShapeOf_1267" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1304" name="Broadcast_1268" type="Broadcast" version="opset3">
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
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1305" name="/layers.22/Slice_1" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/layers.22/Slice_1_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1306" name="/layers.22/Slice_1/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1307" name="/layers.22/Slice_1/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="342052" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1308" name="/layers.22/Slice_1/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1309" name="/layers.22/Slice_1/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="342052" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1310" name="/layers.22/Slice_1/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1311" name="Constant_23532" type="Const" version="opset1">
			<data element_type="i8" shape="16, 32, 1, 1" offset="342056" size="512" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1312" name="Convert_23533" type="Convert" version="opset1">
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
		<layer id="1313" name="Constant_23534" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="342568" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1314" name="/layers.22/m.0/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1315" name="/layers.22/m.0/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="1316" name="layers.22.m.0.cv1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="342632" size="64" />
			<output>
				<port id="0" precision="FP32" names="layers.22.m.0.cv1.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1317" name="Constant_1293" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1318" name="ShapeOf_1299" type="ShapeOf" version="opset3">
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
		<layer id="1319" name="ShapeOf_1291" type="ShapeOf" version="opset3">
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
		<layer id="1320" name="ShapeOf_1292" type="ShapeOf" version="opset3">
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
		<layer id="1321" name="Constant_1294" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1322" name="Subtract_1295" type="Subtract" version="opset1">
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
		<layer id="1323" name="Broadcast_1296" type="Broadcast" version="opset3">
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
		<layer id="1324" name="Concat_1300" type="Concat" version="opset1">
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
		<layer id="1325" name="Reshape_1301" type="Reshape" version="opset1">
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
		<layer id="1326" name="/layers.22/m.0/cv1/conv/Conv" type="Add" version="opset1">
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
		<layer id="1327" name="/layers.22/m.0/cv1/act/Relu" type="ReLU" version="opset1">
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
		<layer id="1328" name="/layers.22/m.0/cv1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1329" name="/layers.22/m.0/cv1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="342696" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1330" name="/layers.22/m.0/cv1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1331" name="/layers.22/m.0/cv1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="342696" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1332" name="/layers.22/m.0/cv1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1333" name="Constant_23536" type="Const" version="opset1">
			<data element_type="i8" shape="16, 16, 3, 3" offset="342700" size="2304" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1334" name="Convert_23537" type="Convert" version="opset1">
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
		<layer id="1335" name="Constant_23538" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="345004" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1336" name="/layers.22/m.0/m/m.0/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1337" name="/layers.22/m.0/m/m.0/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="1338" name="layers.22.m.0.m.0.cv1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="345068" size="64" />
			<output>
				<port id="0" precision="FP32" names="layers.22.m.0.m.0.cv1.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1339" name="Constant_1341" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1340" name="ShapeOf_1347" type="ShapeOf" version="opset3">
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
		<layer id="1341" name="ShapeOf_1339" type="ShapeOf" version="opset3">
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
		<layer id="1342" name="ShapeOf_1340" type="ShapeOf" version="opset3">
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
		<layer id="1343" name="Constant_1342" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1344" name="Subtract_1343" type="Subtract" version="opset1">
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
		<layer id="1345" name="Broadcast_1344" type="Broadcast" version="opset3">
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
		<layer id="1346" name="Concat_1348" type="Concat" version="opset1">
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
		<layer id="1347" name="Reshape_1349" type="Reshape" version="opset1">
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
		<layer id="1348" name="/layers.22/m.0/m/m.0/cv1/conv/Conv" type="Add" version="opset1">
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
		<layer id="1349" name="/layers.22/m.0/m/m.0/cv1/act/Relu" type="ReLU" version="opset1">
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
		<layer id="1350" name="/layers.22/m.0/m/m.0/cv1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1351" name="/layers.22/m.0/m/m.0/cv1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="345132" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1352" name="/layers.22/m.0/m/m.0/cv1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1353" name="/layers.22/m.0/m/m.0/cv1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="345132" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1354" name="/layers.22/m.0/m/m.0/cv1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1355" name="Constant_23540" type="Const" version="opset1">
			<data element_type="i8" shape="16, 16, 3, 3" offset="345136" size="2304" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1356" name="Convert_23541" type="Convert" version="opset1">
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
		<layer id="1357" name="Constant_23542" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="347440" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1358" name="/layers.22/m.0/m/m.0/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1359" name="/layers.22/m.0/m/m.0/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="1360" name="layers.22.m.0.m.0.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="347504" size="64" />
			<output>
				<port id="0" precision="FP32" names="layers.22.m.0.m.0.cv2.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1361" name="Constant_1357" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1362" name="ShapeOf_1363" type="ShapeOf" version="opset3">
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
		<layer id="1363" name="ShapeOf_1355" type="ShapeOf" version="opset3">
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
		<layer id="1364" name="ShapeOf_1356" type="ShapeOf" version="opset3">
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
		<layer id="1365" name="Constant_1358" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1366" name="Subtract_1359" type="Subtract" version="opset1">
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
		<layer id="1367" name="Broadcast_1360" type="Broadcast" version="opset3">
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
		<layer id="1368" name="Concat_1364" type="Concat" version="opset1">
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
		<layer id="1369" name="Reshape_1365" type="Reshape" version="opset1">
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
		<layer id="1370" name="/layers.22/m.0/m/m.0/cv2/conv/Conv" type="Add" version="opset1">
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
		<layer id="1371" name="/layers.22/m.0/m/m.0/cv2/act/Relu" type="ReLU" version="opset1">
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
		<layer id="1372" name="/layers.22/m.0/m/m.0/cv2/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1373" name="/layers.22/m.0/m/m.0/cv2/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="347568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1374" name="/layers.22/m.0/m/m.0/cv2/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1375" name="/layers.22/m.0/m/m.0/cv2/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="347568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1376" name="/layers.22/m.0/m/m.0/cv2/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1377" name="/layers.22/m.0/m/m.0/Add" type="Add" version="opset1">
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
		<layer id="1378" name="/layers.22/m.0/m/m.0/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1379" name="/layers.22/m.0/m/m.0/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="347572" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1380" name="/layers.22/m.0/m/m.0/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1381" name="/layers.22/m.0/m/m.0/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="347572" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1382" name="/layers.22/m.0/m/m.0/Add/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1383" name="Constant_23544" type="Const" version="opset1">
			<data element_type="i8" shape="16, 16, 3, 3" offset="347576" size="2304" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1384" name="Convert_23545" type="Convert" version="opset1">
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
		<layer id="1385" name="Constant_23546" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="349880" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1386" name="/layers.22/m.0/m/m.1/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1387" name="/layers.22/m.0/m/m.1/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="1388" name="layers.22.m.0.m.1.cv1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="349944" size="64" />
			<output>
				<port id="0" precision="FP32" names="layers.22.m.0.m.1.cv1.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1389" name="Constant_1374" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1390" name="ShapeOf_1380" type="ShapeOf" version="opset3">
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
		<layer id="1391" name="ShapeOf_1372" type="ShapeOf" version="opset3">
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
		<layer id="1392" name="ShapeOf_1373" type="ShapeOf" version="opset3">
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
		<layer id="1393" name="Constant_1375" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1394" name="Subtract_1376" type="Subtract" version="opset1">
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
		<layer id="1395" name="Broadcast_1377" type="Broadcast" version="opset3">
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
		<layer id="1396" name="Concat_1381" type="Concat" version="opset1">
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
		<layer id="1397" name="Reshape_1382" type="Reshape" version="opset1">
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
		<layer id="1398" name="/layers.22/m.0/m/m.1/cv1/conv/Conv" type="Add" version="opset1">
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
		<layer id="1399" name="/layers.22/m.0/m/m.1/cv1/act/Relu" type="ReLU" version="opset1">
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
		<layer id="1400" name="/layers.22/m.0/m/m.1/cv1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1401" name="/layers.22/m.0/m/m.1/cv1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="350008" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1402" name="/layers.22/m.0/m/m.1/cv1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1403" name="/layers.22/m.0/m/m.1/cv1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="350008" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1404" name="/layers.22/m.0/m/m.1/cv1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1405" name="Constant_23548" type="Const" version="opset1">
			<data element_type="i8" shape="16, 16, 3, 3" offset="350012" size="2304" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1406" name="Convert_23549" type="Convert" version="opset1">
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
		<layer id="1407" name="Constant_23550" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="352316" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1408" name="/layers.22/m.0/m/m.1/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1409" name="/layers.22/m.0/m/m.1/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="1410" name="layers.22.m.0.m.1.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="352380" size="64" />
			<output>
				<port id="0" precision="FP32" names="layers.22.m.0.m.1.cv2.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1411" name="Constant_1390" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1412" name="ShapeOf_1396" type="ShapeOf" version="opset3">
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
		<layer id="1413" name="ShapeOf_1388" type="ShapeOf" version="opset3">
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
		<layer id="1414" name="ShapeOf_1389" type="ShapeOf" version="opset3">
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
		<layer id="1415" name="Constant_1391" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1416" name="Subtract_1392" type="Subtract" version="opset1">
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
		<layer id="1417" name="Broadcast_1393" type="Broadcast" version="opset3">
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
		<layer id="1418" name="Concat_1397" type="Concat" version="opset1">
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
		<layer id="1419" name="Reshape_1398" type="Reshape" version="opset1">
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
		<layer id="1420" name="/layers.22/m.0/m/m.1/cv2/conv/Conv" type="Add" version="opset1">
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
		<layer id="1421" name="/layers.22/m.0/m/m.1/cv2/act/Relu" type="ReLU" version="opset1">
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
		<layer id="1422" name="/layers.22/m.0/m/m.1/cv2/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1423" name="/layers.22/m.0/m/m.1/cv2/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="352444" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1424" name="/layers.22/m.0/m/m.1/cv2/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1425" name="/layers.22/m.0/m/m.1/cv2/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="352444" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1426" name="/layers.22/m.0/m/m.1/cv2/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1427" name="/layers.22/m.0/m/m.1/Add" type="Add" version="opset1">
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
		<layer id="1428" name="/layers.22/m.0/m/m.1/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1429" name="/layers.22/m.0/m/m.1/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="352448" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1430" name="/layers.22/m.0/m/m.1/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1431" name="/layers.22/m.0/m/m.1/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="352448" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1432" name="/layers.22/m.0/m/m.1/Add/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1433" name="Constant_23552" type="Const" version="opset1">
			<data element_type="i8" shape="16, 32, 1, 1" offset="352452" size="512" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1434" name="Convert_23553" type="Convert" version="opset1">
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
		<layer id="1435" name="Constant_23554" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="352964" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1436" name="/layers.22/m.0/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1437" name="/layers.22/m.0/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="1438" name="layers.22.m.0.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="353028" size="64" />
			<output>
				<port id="0" precision="FP32" names="layers.22.m.0.cv2.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1439" name="Constant_1308" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1440" name="ShapeOf_1314" type="ShapeOf" version="opset3">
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
		<layer id="1441" name="ShapeOf_1306" type="ShapeOf" version="opset3">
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
		<layer id="1442" name="ShapeOf_1307" type="ShapeOf" version="opset3">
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
		<layer id="1443" name="Constant_1309" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1444" name="Subtract_1310" type="Subtract" version="opset1">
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
		<layer id="1445" name="Broadcast_1311" type="Broadcast" version="opset3">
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
		<layer id="1446" name="Concat_1315" type="Concat" version="opset1">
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
		<layer id="1447" name="Reshape_1316" type="Reshape" version="opset1">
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
		<layer id="1448" name="/layers.22/m.0/cv2/conv/Conv" type="Add" version="opset1">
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
		<layer id="1449" name="/layers.22/m.0/cv2/act/Relu" type="ReLU" version="opset1">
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
		<layer id="1450" name="/layers.22/m.0/cv2/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1451" name="/layers.22/m.0/cv2/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="352448" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1452" name="/layers.22/m.0/cv2/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1453" name="/layers.22/m.0/cv2/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="352448" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1454" name="/layers.22/m.0/cv2/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1455" name="/layers.22/m.0/Concat" type="Concat" version="opset1">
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
		<layer id="1456" name="Constant_23556" type="Const" version="opset1">
			<data element_type="i8" shape="32, 32, 1, 1" offset="353092" size="1024" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1457" name="Convert_23557" type="Convert" version="opset1">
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
		<layer id="1458" name="Constant_23558" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="354116" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1459" name="/layers.22/m.0/cv3/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1460" name="/layers.22/m.0/cv3/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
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
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1461" name="layers.22.m.0.cv3.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="354244" size="128" />
			<output>
				<port id="0" precision="FP32" names="layers.22.m.0.cv3.conv.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1462" name="Constant_1408" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1463" name="ShapeOf_1414" type="ShapeOf" version="opset3">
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
		<layer id="1464" name="ShapeOf_1406" type="ShapeOf" version="opset3">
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
		<layer id="1465" name="ShapeOf_1407" type="ShapeOf" version="opset3">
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
		<layer id="1466" name="Constant_1409" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1467" name="Subtract_1410" type="Subtract" version="opset1">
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
		<layer id="1468" name="Broadcast_1411" type="Broadcast" version="opset3">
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
		<layer id="1469" name="Concat_1415" type="Concat" version="opset1">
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
		<layer id="1470" name="Reshape_1416" type="Reshape" version="opset1">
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
		<layer id="1471" name="/layers.22/m.0/cv3/conv/Conv" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="/layers.22/m.0/cv3/conv/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1472" name="/layers.22/m.0/cv3/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/layers.22/m.0/cv3/act/Relu_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1473" name="/layers.22/m.0/cv3/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1474" name="/layers.22/m.0/cv3/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="342052" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1475" name="/layers.22/m.0/cv3/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1476" name="/layers.22/m.0/cv3/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="342052" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1477" name="/layers.22/m.0/cv3/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1478" name="/layers.22/Concat" type="Concat" version="opset1">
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
					<dim>32</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/layers.22/Concat_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1479" name="Constant_23560" type="Const" version="opset1">
			<data element_type="i8" shape="64, 96, 1, 1" offset="354372" size="6144" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1480" name="Convert_23561" type="Convert" version="opset1">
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
		<layer id="1481" name="Constant_23562" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="360516" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1482" name="/layers.22/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1483" name="/layers.22/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>20</dim>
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
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1484" name="layers.22.cv2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="360772" size="256" />
			<output>
				<port id="0" precision="FP32" names="layers.22.cv2.conv.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1485" name="Constant_1425" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1486" name="ShapeOf_1431" type="ShapeOf" version="opset3">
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
		<layer id="1487" name="ShapeOf_1423" type="ShapeOf" version="opset3">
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
		<layer id="1488" name="ShapeOf_1424" type="ShapeOf" version="opset3">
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
		<layer id="1489" name="Constant_1426" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1490" name="Subtract_1427" type="Subtract" version="opset1">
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
		<layer id="1491" name="Broadcast_1428" type="Broadcast" version="opset3">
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
		<layer id="1492" name="Concat_1432" type="Concat" version="opset1">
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
		<layer id="1493" name="Reshape_1433" type="Reshape" version="opset1">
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
		<layer id="1494" name="/layers.22/cv2/conv/Conv" type="Add" version="opset1">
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
		<layer id="1495" name="/layers.22/cv2/act/Relu" type="ReLU" version="opset1">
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
		<layer id="1496" name="features2" type="Identity" version="opset16">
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
		<layer id="1497" name="/cv3.2/cv3.2.0/cv3.2.0.0/conv/Conv/WithoutBiases/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="361028" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1498" name="/cv3.2/cv3.2.0/cv3.2.0.0/conv/Conv/WithoutBiases/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="361284" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1499" name="/cv3.2/cv3.2.0/cv3.2.0.0/conv/Conv/WithoutBiases/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="361028" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1500" name="/cv3.2/cv3.2.0/cv3.2.0.0/conv/Conv/WithoutBiases/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="361284" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1501" name="/cv3.2/cv3.2.0/cv3.2.0.0/conv/Conv/WithoutBiases/fq_input_0" type="FakeQuantize" version="opset1">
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
		<layer id="1502" name="head.cv3.2.0.0.conv.weight" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 3, 3" offset="361540" size="2304" />
			<output>
				<port id="0" precision="FP32" names="head.cv3.2.0.0.conv.weight">
					<dim>64</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1503" name="Constant_1440" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="27432" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1504" name="ShapeOf_1441" type="ShapeOf" version="opset3">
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
		<layer id="1505" name="Constant_1438" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="5296" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1506" name="Constant_1439" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="363848" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1507" name="VariadicSplit_1442" type="VariadicSplit" version="opset1">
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
		<layer id="1508" name="Divide_1443" type="Divide" version="opset1">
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
		<layer id="1509" name="Concat_1444" type="Concat" version="opset1">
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
		<layer id="1510" name="Reshape_1445" type="Reshape" version="opset1">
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
		<layer id="1511" name="/cv3.2/cv3.2.0/cv3.2.0.0/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1, 3" offset="363864" size="768" />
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
		<layer id="1512" name="/cv3.2/cv3.2.0/cv3.2.0.0/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1, 3" offset="364632" size="768" />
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
		<layer id="1513" name="/cv3.2/cv3.2.0/cv3.2.0.0/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1, 3" offset="363864" size="768" />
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
		<layer id="1514" name="/cv3.2/cv3.2.0/cv3.2.0.0/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1, 3" offset="364632" size="768" />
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
		<layer id="1515" name="/cv3.2/cv3.2.0/cv3.2.0.0/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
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
		<layer id="1516" name="/cv3.2/cv3.2.0/cv3.2.0.0/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="1517" name="head.cv3.2.0.0.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="365400" size="256" />
			<output>
				<port id="0" precision="FP32" names="head.cv3.2.0.0.conv.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1518" name="Constant_1487" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1519" name="ShapeOf_1493" type="ShapeOf" version="opset3">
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
		<layer id="1520" name="ShapeOf_1485" type="ShapeOf" version="opset3">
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
		<layer id="1521" name="ShapeOf_1486" type="ShapeOf" version="opset3">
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
		<layer id="1522" name="Constant_1488" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1523" name="Subtract_1489" type="Subtract" version="opset1">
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
		<layer id="1524" name="Broadcast_1490" type="Broadcast" version="opset3">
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
		<layer id="1525" name="Concat_1494" type="Concat" version="opset1">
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
		<layer id="1526" name="Reshape_1495" type="Reshape" version="opset1">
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
		<layer id="1527" name="/cv3.2/cv3.2.0/cv3.2.0.0/conv/Conv" type="Add" version="opset1">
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
		<layer id="1528" name="/cv3.2/cv3.2.0/cv3.2.0.0/act/Relu" type="ReLU" version="opset1">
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
		<layer id="1529" name="/cv3.2/cv3.2.0/cv3.2.0.0/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1530" name="/cv3.2/cv3.2.0/cv3.2.0.0/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="365656" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1531" name="/cv3.2/cv3.2.0/cv3.2.0.0/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1532" name="/cv3.2/cv3.2.0/cv3.2.0.0/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="365656" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1533" name="/cv3.2/cv3.2.0/cv3.2.0.0/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1534" name="Constant_23564" type="Const" version="opset1">
			<data element_type="i8" shape="16, 64, 1, 1" offset="365660" size="1024" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1535" name="Convert_23565" type="Convert" version="opset1">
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
		<layer id="1536" name="Constant_23566" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="366684" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1537" name="/cv3.2/cv3.2.0/cv3.2.0.1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1538" name="/cv3.2/cv3.2.0/cv3.2.0.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="1539" name="head.cv3.2.0.1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="366748" size="64" />
			<output>
				<port id="0" precision="FP32" names="head.cv3.2.0.1.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1540" name="Constant_1503" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1541" name="ShapeOf_1509" type="ShapeOf" version="opset3">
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
		<layer id="1542" name="ShapeOf_1501" type="ShapeOf" version="opset3">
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
		<layer id="1543" name="ShapeOf_1502" type="ShapeOf" version="opset3">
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
		<layer id="1544" name="Constant_1504" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1545" name="Subtract_1505" type="Subtract" version="opset1">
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
		<layer id="1546" name="Broadcast_1506" type="Broadcast" version="opset3">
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
		<layer id="1547" name="Concat_1510" type="Concat" version="opset1">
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
		<layer id="1548" name="Reshape_1511" type="Reshape" version="opset1">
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
		<layer id="1549" name="/cv3.2/cv3.2.0/cv3.2.0.1/conv/Conv" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="/cv3.2/cv3.2.0/cv3.2.0.1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1550" name="/cv3.2/cv3.2.0/cv3.2.0.1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/cv3.2/cv3.2.0/cv3.2.0.1/act/Relu_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1551" name="/cv3.2/cv3.2.0/cv3.2.0.1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 16, 1, 1" offset="366812" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1552" name="/cv3.2/cv3.2.0/cv3.2.0.1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 16, 1, 1" offset="366876" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1553" name="/cv3.2/cv3.2.0/cv3.2.0.1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 16, 1, 1" offset="366812" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1554" name="/cv3.2/cv3.2.0/cv3.2.0.1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 16, 1, 1" offset="366876" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1555" name="/cv3.2/cv3.2.0/cv3.2.0.1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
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
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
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
		<layer id="1556" name="head.cv3.2.1.0.conv.weight" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 3, 3" offset="366940" size="576" />
			<output>
				<port id="0" precision="FP32" names="head.cv3.2.1.0.conv.weight">
					<dim>16</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1557" name="Constant_1518" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5304" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1558" name="ShapeOf_1519" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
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
		<layer id="1559" name="Constant_1516" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="5296" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1560" name="Constant_1517" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="363848" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1561" name="VariadicSplit_1520" type="VariadicSplit" version="opset1">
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
		<layer id="1562" name="Divide_1521" type="Divide" version="opset1">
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
		<layer id="1563" name="Concat_1522" type="Concat" version="opset1">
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
		<layer id="1564" name="Reshape_1523" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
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
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1565" name="/cv3.2/cv3.2.1/cv3.2.1.0/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1, 3" offset="367516" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1566" name="/cv3.2/cv3.2.1/cv3.2.1.0/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1, 3" offset="367708" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1567" name="/cv3.2/cv3.2.1/cv3.2.1.0/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1, 3" offset="367516" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1568" name="/cv3.2/cv3.2.1/cv3.2.1.0/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1, 3" offset="367708" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1569" name="/cv3.2/cv3.2.1/cv3.2.1.0/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1570" name="/cv3.2/cv3.2.1/cv3.2.1.0/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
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
		<layer id="1571" name="head.cv3.2.1.0.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="367900" size="64" />
			<output>
				<port id="0" precision="FP32" names="head.cv3.2.1.0.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1572" name="Constant_1565" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1573" name="ShapeOf_1571" type="ShapeOf" version="opset3">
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
		<layer id="1574" name="ShapeOf_1563" type="ShapeOf" version="opset3">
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
		<layer id="1575" name="ShapeOf_1564" type="ShapeOf" version="opset3">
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
		<layer id="1576" name="Constant_1566" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1577" name="Subtract_1567" type="Subtract" version="opset1">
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
		<layer id="1578" name="Broadcast_1568" type="Broadcast" version="opset3">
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
		<layer id="1579" name="Concat_1572" type="Concat" version="opset1">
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
		<layer id="1580" name="Reshape_1573" type="Reshape" version="opset1">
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
		<layer id="1581" name="/cv3.2/cv3.2.1/cv3.2.1.0/conv/Conv" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="/cv3.2/cv3.2.1/cv3.2.1.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1582" name="/cv3.2/cv3.2.1/cv3.2.1.0/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/cv3.2/cv3.2.1/cv3.2.1.0/act/Relu_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1583" name="/cv3.2/cv3.2.1/cv3.2.1.0/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1584" name="/cv3.2/cv3.2.1/cv3.2.1.0/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="367964" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1585" name="/cv3.2/cv3.2.1/cv3.2.1.0/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1586" name="/cv3.2/cv3.2.1/cv3.2.1.0/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="367964" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1587" name="/cv3.2/cv3.2.1/cv3.2.1.0/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1588" name="Constant_23568" type="Const" version="opset1">
			<data element_type="i8" shape="24, 16, 1, 1" offset="367968" size="384" />
			<output>
				<port id="0" precision="I8">
					<dim>24</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1589" name="Convert_23569" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>24</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>24</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1590" name="Constant_23570" type="Const" version="opset1">
			<data element_type="f32" shape="24, 1, 1, 1" offset="368352" size="96" />
			<output>
				<port id="0" precision="FP32">
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1591" name="/cv3.2/cv3.2.1/cv3.2.1.1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>24</dim>
					<dim>16</dim>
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
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1592" name="/cv3.2/cv3.2.1/cv3.2.1.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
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
					<dim>1</dim>
					<dim>1</dim>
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
		<layer id="1593" name="head.cv3.2.1.1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="24" offset="368448" size="96" />
			<output>
				<port id="0" precision="FP32" names="head.cv3.2.1.1.conv.bias">
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="1594" name="Constant_1581" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1595" name="ShapeOf_1587" type="ShapeOf" version="opset3">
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
		<layer id="1596" name="ShapeOf_1579" type="ShapeOf" version="opset3">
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
		<layer id="1597" name="ShapeOf_1580" type="ShapeOf" version="opset3">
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
		<layer id="1598" name="Constant_1582" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1599" name="Subtract_1583" type="Subtract" version="opset1">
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
		<layer id="1600" name="Broadcast_1584" type="Broadcast" version="opset3">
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
		<layer id="1601" name="Concat_1588" type="Concat" version="opset1">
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
		<layer id="1602" name="Reshape_1589" type="Reshape" version="opset1">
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
		<layer id="1603" name="/cv3.2/cv3.2.1/cv3.2.1.1/conv/Conv" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="/cv3.2/cv3.2.1/cv3.2.1.1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>24</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1604" name="/cv3.2/cv3.2.1/cv3.2.1.1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/cv3.2/cv3.2.1/cv3.2.1.1/act/Relu_output_0">
					<dim>1</dim>
					<dim>24</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="1605" name="/cv3.2/cv3.2.1/cv3.2.1.1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1606" name="/cv3.2/cv3.2.1/cv3.2.1.1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="368544" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1607" name="/cv3.2/cv3.2.1/cv3.2.1.1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1608" name="/cv3.2/cv3.2.1/cv3.2.1.1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="368544" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1609" name="/cv3.2/cv3.2.1/cv3.2.1.1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1610" name="Constant_23572" type="Const" version="opset1">
			<data element_type="i8" shape="2, 24, 1, 1" offset="368548" size="48" />
			<output>
				<port id="0" precision="I8">
					<dim>2</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1611" name="Convert_23573" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>2</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>2</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1612" name="Constant_23574" type="Const" version="opset1">
			<data element_type="f32" shape="2, 1, 1, 1" offset="368596" size="8" />
			<output>
				<port id="0" precision="FP32">
					<dim>2</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1613" name="/cv3.2/cv3.2.2/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
					<dim>24</dim>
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
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1614" name="/cv3.2/cv3.2.2/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
					<dim>24</dim>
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
		<layer id="1615" name="head.cv3.2.2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="368604" size="8" />
			<output>
				<port id="0" precision="FP32" names="head.cv3.2.2.bias">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1616" name="Constant_1597" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1617" name="ShapeOf_1603" type="ShapeOf" version="opset3">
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
		<layer id="1618" name="ShapeOf_1595" type="ShapeOf" version="opset3">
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
		<layer id="1619" name="ShapeOf_1596" type="ShapeOf" version="opset3">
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
		<layer id="1620" name="Constant_1598" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1621" name="Subtract_1599" type="Subtract" version="opset1">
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
		<layer id="1622" name="Broadcast_1600" type="Broadcast" version="opset3">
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
		<layer id="1623" name="Concat_1604" type="Concat" version="opset1">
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
		<layer id="1624" name="Reshape_1605" type="Reshape" version="opset1">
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
		<layer id="1625" name="classes2" type="Add" version="opset1">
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
		<layer id="1626" name="features1" type="Identity" version="opset16">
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
		<layer id="1627" name="/cv3.1/cv3.1.0/cv3.1.0.0/conv/Conv/WithoutBiases/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="368612" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1628" name="/cv3.1/cv3.1.0/cv3.1.0.0/conv/Conv/WithoutBiases/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="368740" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1629" name="/cv3.1/cv3.1.0/cv3.1.0.0/conv/Conv/WithoutBiases/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="368612" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1630" name="/cv3.1/cv3.1.0/cv3.1.0.0/conv/Conv/WithoutBiases/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="368740" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1631" name="/cv3.1/cv3.1.0/cv3.1.0.0/conv/Conv/WithoutBiases/fq_input_0" type="FakeQuantize" version="opset1">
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
		<layer id="1632" name="head.cv3.1.0.0.conv.weight" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 3, 3" offset="368868" size="1152" />
			<output>
				<port id="0" precision="FP32" names="head.cv3.1.0.0.conv.weight">
					<dim>32</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1633" name="Constant_1105" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5320" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1634" name="ShapeOf_1106" type="ShapeOf" version="opset3">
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
		<layer id="1635" name="Constant_1103" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="5296" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1636" name="Constant_1104" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="363848" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1637" name="VariadicSplit_1107" type="VariadicSplit" version="opset1">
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
		<layer id="1638" name="Divide_1108" type="Divide" version="opset1">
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
		<layer id="1639" name="Concat_1109" type="Concat" version="opset1">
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
		<layer id="1640" name="Reshape_1110" type="Reshape" version="opset1">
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
		<layer id="1641" name="/cv3.1/cv3.1.0/cv3.1.0.0/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1, 3" offset="370020" size="384" />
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
		<layer id="1642" name="/cv3.1/cv3.1.0/cv3.1.0.0/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1, 3" offset="370404" size="384" />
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
		<layer id="1643" name="/cv3.1/cv3.1.0/cv3.1.0.0/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1, 3" offset="370020" size="384" />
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
		<layer id="1644" name="/cv3.1/cv3.1.0/cv3.1.0.0/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1, 3" offset="370404" size="384" />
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
		<layer id="1645" name="/cv3.1/cv3.1.0/cv3.1.0.0/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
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
		<layer id="1646" name="/cv3.1/cv3.1.0/cv3.1.0.0/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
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
		<layer id="1647" name="head.cv3.1.0.0.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="370788" size="128" />
			<output>
				<port id="0" precision="FP32" names="head.cv3.1.0.0.conv.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1648" name="Constant_1152" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1649" name="ShapeOf_1158" type="ShapeOf" version="opset3">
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
		<layer id="1650" name="ShapeOf_1150" type="ShapeOf" version="opset3">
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
		<layer id="1651" name="ShapeOf_1151" type="ShapeOf" version="opset3">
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
		<layer id="1652" name="Constant_1153" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1653" name="Subtract_1154" type="Subtract" version="opset1">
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
		<layer id="1654" name="Broadcast_1155" type="Broadcast" version="opset3">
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
		<layer id="1655" name="Concat_1159" type="Concat" version="opset1">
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
		<layer id="1656" name="Reshape_1160" type="Reshape" version="opset1">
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
		<layer id="1657" name="/cv3.1/cv3.1.0/cv3.1.0.0/conv/Conv" type="Add" version="opset1">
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
		<layer id="1658" name="/cv3.1/cv3.1.0/cv3.1.0.0/act/Relu" type="ReLU" version="opset1">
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
		<layer id="1659" name="/cv3.1/cv3.1.0/cv3.1.0.0/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1660" name="/cv3.1/cv3.1.0/cv3.1.0.0/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="370916" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1661" name="/cv3.1/cv3.1.0/cv3.1.0.0/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1662" name="/cv3.1/cv3.1.0/cv3.1.0.0/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="370916" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1663" name="/cv3.1/cv3.1.0/cv3.1.0.0/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1664" name="Constant_23576" type="Const" version="opset1">
			<data element_type="i8" shape="16, 32, 1, 1" offset="370920" size="512" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1665" name="Convert_23577" type="Convert" version="opset1">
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
		<layer id="1666" name="Constant_23578" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="371432" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1667" name="/cv3.1/cv3.1.0/cv3.1.0.1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1668" name="/cv3.1/cv3.1.0/cv3.1.0.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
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
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1669" name="head.cv3.1.0.1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="371496" size="64" />
			<output>
				<port id="0" precision="FP32" names="head.cv3.1.0.1.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1670" name="Constant_1170" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1671" name="ShapeOf_1176" type="ShapeOf" version="opset3">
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
		<layer id="1672" name="ShapeOf_1168" type="ShapeOf" version="opset3">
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
		<layer id="1673" name="ShapeOf_1169" type="ShapeOf" version="opset3">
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
		<layer id="1674" name="Constant_1171" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1675" name="Subtract_1172" type="Subtract" version="opset1">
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
		<layer id="1676" name="Broadcast_1173" type="Broadcast" version="opset3">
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
		<layer id="1677" name="Concat_1177" type="Concat" version="opset1">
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
		<layer id="1678" name="Reshape_1178" type="Reshape" version="opset1">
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
		<layer id="1679" name="/cv3.1/cv3.1.0/cv3.1.0.1/conv/Conv" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="/cv3.1/cv3.1.0/cv3.1.0.1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1680" name="/cv3.1/cv3.1.0/cv3.1.0.1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/cv3.1/cv3.1.0/cv3.1.0.1/act/Relu_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1681" name="/cv3.1/cv3.1.0/cv3.1.0.1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 16, 1, 1" offset="366812" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1682" name="/cv3.1/cv3.1.0/cv3.1.0.1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 16, 1, 1" offset="371560" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1683" name="/cv3.1/cv3.1.0/cv3.1.0.1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 16, 1, 1" offset="366812" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1684" name="/cv3.1/cv3.1.0/cv3.1.0.1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 16, 1, 1" offset="371560" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1685" name="/cv3.1/cv3.1.0/cv3.1.0.1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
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
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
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
		<layer id="1686" name="head.cv3.1.1.0.conv.weight" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 3, 3" offset="371624" size="576" />
			<output>
				<port id="0" precision="FP32" names="head.cv3.1.1.0.conv.weight">
					<dim>16</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1687" name="Constant_1201" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="5304" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1688" name="ShapeOf_1202" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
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
		<layer id="1689" name="Constant_1199" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="5296" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1690" name="Constant_1200" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="363848" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1691" name="VariadicSplit_1203" type="VariadicSplit" version="opset1">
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
		<layer id="1692" name="Divide_1204" type="Divide" version="opset1">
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
		<layer id="1693" name="Concat_1205" type="Concat" version="opset1">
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
		<layer id="1694" name="Reshape_1206" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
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
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1695" name="/cv3.1/cv3.1.1/cv3.1.1.0/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1, 3" offset="372200" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1696" name="/cv3.1/cv3.1.1/cv3.1.1.0/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1, 3" offset="372392" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1697" name="/cv3.1/cv3.1.1/cv3.1.1.0/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1, 3" offset="372200" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1698" name="/cv3.1/cv3.1.1/cv3.1.1.0/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1, 3" offset="372392" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1699" name="/cv3.1/cv3.1.1/cv3.1.1.0/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1700" name="/cv3.1/cv3.1.1/cv3.1.1.0/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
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
		<layer id="1701" name="head.cv3.1.1.0.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="372584" size="64" />
			<output>
				<port id="0" precision="FP32" names="head.cv3.1.1.0.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1702" name="Constant_1248" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1703" name="ShapeOf_1254" type="ShapeOf" version="opset3">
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
		<layer id="1704" name="ShapeOf_1246" type="ShapeOf" version="opset3">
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
		<layer id="1705" name="ShapeOf_1247" type="ShapeOf" version="opset3">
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
		<layer id="1706" name="Constant_1249" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1707" name="Subtract_1250" type="Subtract" version="opset1">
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
		<layer id="1708" name="Broadcast_1251" type="Broadcast" version="opset3">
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
		<layer id="1709" name="Concat_1255" type="Concat" version="opset1">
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
		<layer id="1710" name="Reshape_1256" type="Reshape" version="opset1">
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
		<layer id="1711" name="/cv3.1/cv3.1.1/cv3.1.1.0/conv/Conv" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="/cv3.1/cv3.1.1/cv3.1.1.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1712" name="/cv3.1/cv3.1.1/cv3.1.1.0/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/cv3.1/cv3.1.1/cv3.1.1.0/act/Relu_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1713" name="/cv3.1/cv3.1.1/cv3.1.1.0/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1714" name="/cv3.1/cv3.1.1/cv3.1.1.0/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="372648" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1715" name="/cv3.1/cv3.1.1/cv3.1.1.0/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1716" name="/cv3.1/cv3.1.1/cv3.1.1.0/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="372648" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1717" name="/cv3.1/cv3.1.1/cv3.1.1.0/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1718" name="Constant_23580" type="Const" version="opset1">
			<data element_type="i8" shape="48, 16, 1, 1" offset="372652" size="768" />
			<output>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1719" name="Convert_23581" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1720" name="Constant_23582" type="Const" version="opset1">
			<data element_type="f32" shape="48, 1, 1, 1" offset="373420" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1721" name="/cv3.1/cv3.1.1/cv3.1.1.1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>16</dim>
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
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1722" name="/cv3.1/cv3.1.1/cv3.1.1.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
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
		<layer id="1723" name="head.cv3.1.1.1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="373612" size="192" />
			<output>
				<port id="0" precision="FP32" names="head.cv3.1.1.1.conv.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1724" name="Constant_1278" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1725" name="ShapeOf_1284" type="ShapeOf" version="opset3">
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
		<layer id="1726" name="ShapeOf_1276" type="ShapeOf" version="opset3">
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
		<layer id="1727" name="ShapeOf_1277" type="ShapeOf" version="opset3">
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
		<layer id="1728" name="Constant_1279" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1729" name="Subtract_1280" type="Subtract" version="opset1">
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
		<layer id="1730" name="Broadcast_1281" type="Broadcast" version="opset3">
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
		<layer id="1731" name="Concat_1285" type="Concat" version="opset1">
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
		<layer id="1732" name="Reshape_1286" type="Reshape" version="opset1">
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
		<layer id="1733" name="/cv3.1/cv3.1.1/cv3.1.1.1/conv/Conv" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="/cv3.1/cv3.1.1/cv3.1.1.1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1734" name="/cv3.1/cv3.1.1/cv3.1.1.1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/cv3.1/cv3.1.1/cv3.1.1.1/act/Relu_output_0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="1735" name="/cv3.1/cv3.1.1/cv3.1.1.1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1736" name="/cv3.1/cv3.1.1/cv3.1.1.1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="373804" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1737" name="/cv3.1/cv3.1.1/cv3.1.1.1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1738" name="/cv3.1/cv3.1.1/cv3.1.1.1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="373804" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1739" name="/cv3.1/cv3.1.1/cv3.1.1.1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1740" name="Constant_23584" type="Const" version="opset1">
			<data element_type="i8" shape="2, 48, 1, 1" offset="373808" size="96" />
			<output>
				<port id="0" precision="I8">
					<dim>2</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1741" name="Convert_23585" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>2</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>2</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1742" name="Constant_23586" type="Const" version="opset1">
			<data element_type="f32" shape="2, 1, 1, 1" offset="373904" size="8" />
			<output>
				<port id="0" precision="FP32">
					<dim>2</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1743" name="/cv3.1/cv3.1.2/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
					<dim>48</dim>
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
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1744" name="/cv3.1/cv3.1.2/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
					<dim>48</dim>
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
		<layer id="1745" name="head.cv3.1.2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="373912" size="8" />
			<output>
				<port id="0" precision="FP32" names="head.cv3.1.2.bias">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1746" name="Constant_1326" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1747" name="ShapeOf_1332" type="ShapeOf" version="opset3">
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
		<layer id="1748" name="ShapeOf_1324" type="ShapeOf" version="opset3">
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
		<layer id="1749" name="ShapeOf_1325" type="ShapeOf" version="opset3">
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
		<layer id="1750" name="Constant_1327" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1751" name="Subtract_1328" type="Subtract" version="opset1">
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
		<layer id="1752" name="Broadcast_1329" type="Broadcast" version="opset3">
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
		<layer id="1753" name="Concat_1333" type="Concat" version="opset1">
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
		<layer id="1754" name="Reshape_1334" type="Reshape" version="opset1">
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
		<layer id="1755" name="classes1" type="Add" version="opset1">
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
		<layer id="1756" name="features0" type="Identity" version="opset16">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="features0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1757" name="/cv3.0/cv3.0.0/cv3.0.0.0/conv/Conv/WithoutBiases/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 48, 1, 1" offset="373920" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1758" name="/cv3.0/cv3.0.0/cv3.0.0.0/conv/Conv/WithoutBiases/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 48, 1, 1" offset="374112" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1759" name="/cv3.0/cv3.0.0/cv3.0.0.0/conv/Conv/WithoutBiases/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 48, 1, 1" offset="373920" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1760" name="/cv3.0/cv3.0.0/cv3.0.0.0/conv/Conv/WithoutBiases/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 48, 1, 1" offset="374112" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1761" name="/cv3.0/cv3.0.0/cv3.0.0.0/conv/Conv/WithoutBiases/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1762" name="head.cv3.0.0.0.conv.weight" type="Const" version="opset1">
			<data element_type="f32" shape="48, 1, 3, 3" offset="374304" size="1728" />
			<output>
				<port id="0" precision="FP32" names="head.cv3.0.0.0.conv.weight">
					<dim>48</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1763" name="Constant_837" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="376032" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1764" name="ShapeOf_838" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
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
		<layer id="1765" name="Constant_835" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="5296" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1766" name="Constant_836" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="363848" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1767" name="VariadicSplit_839" type="VariadicSplit" version="opset1">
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
		<layer id="1768" name="Divide_840" type="Divide" version="opset1">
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
		<layer id="1769" name="Concat_841" type="Concat" version="opset1">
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
		<layer id="1770" name="Reshape_842" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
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
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1771" name="/cv3.0/cv3.0.0/cv3.0.0.0/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="48, 1, 1, 1, 3" offset="376040" size="576" />
			<output>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1772" name="/cv3.0/cv3.0.0/cv3.0.0.0/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="48, 1, 1, 1, 3" offset="376616" size="576" />
			<output>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1773" name="/cv3.0/cv3.0.0/cv3.0.0.0/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="48, 1, 1, 1, 3" offset="376040" size="576" />
			<output>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1774" name="/cv3.0/cv3.0.0/cv3.0.0.0/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="48, 1, 1, 1, 3" offset="376616" size="576" />
			<output>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1775" name="/cv3.0/cv3.0.0/cv3.0.0.0/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1776" name="/cv3.0/cv3.0.0/cv3.0.0.0/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1777" name="head.cv3.0.0.0.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="377192" size="192" />
			<output>
				<port id="0" precision="FP32" names="head.cv3.0.0.0.conv.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1778" name="Constant_884" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1779" name="ShapeOf_890" type="ShapeOf" version="opset3">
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
		<layer id="1780" name="ShapeOf_882" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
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
		<layer id="1781" name="ShapeOf_883" type="ShapeOf" version="opset3">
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
		<layer id="1782" name="Constant_885" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1783" name="Subtract_886" type="Subtract" version="opset1">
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
		<layer id="1784" name="Broadcast_887" type="Broadcast" version="opset3">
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
		<layer id="1785" name="Concat_891" type="Concat" version="opset1">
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
		<layer id="1786" name="Reshape_892" type="Reshape" version="opset1">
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
		<layer id="1787" name="/cv3.0/cv3.0.0/cv3.0.0.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/cv3.0/cv3.0.0/cv3.0.0.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1788" name="/cv3.0/cv3.0.0/cv3.0.0.0/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/cv3.0/cv3.0.0/cv3.0.0.0/act/Relu_output_0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1789" name="/cv3.0/cv3.0.0/cv3.0.0.0/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1790" name="/cv3.0/cv3.0.0/cv3.0.0.0/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="377384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1791" name="/cv3.0/cv3.0.0/cv3.0.0.0/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1792" name="/cv3.0/cv3.0.0/cv3.0.0.0/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="377384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1793" name="/cv3.0/cv3.0.0/cv3.0.0.0/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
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
					<dim>48</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1794" name="Constant_23588" type="Const" version="opset1">
			<data element_type="i8" shape="56, 48, 1, 1" offset="377388" size="2688" />
			<output>
				<port id="0" precision="I8">
					<dim>56</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1795" name="Convert_23589" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>56</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>56</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1796" name="Constant_23590" type="Const" version="opset1">
			<data element_type="f32" shape="56, 1, 1, 1" offset="380076" size="224" />
			<output>
				<port id="0" precision="FP32">
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1797" name="/cv3.0/cv3.0.0/cv3.0.0.1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>56</dim>
					<dim>48</dim>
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
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1798" name="/cv3.0/cv3.0.0/cv3.0.0.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>56</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1799" name="head.cv3.0.0.1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="56" offset="380300" size="224" />
			<output>
				<port id="0" precision="FP32" names="head.cv3.0.0.1.conv.bias">
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="1800" name="Constant_902" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1801" name="ShapeOf_908" type="ShapeOf" version="opset3">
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
		<layer id="1802" name="ShapeOf_900" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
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
		<layer id="1803" name="ShapeOf_901" type="ShapeOf" version="opset3">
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
		<layer id="1804" name="Constant_903" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1805" name="Subtract_904" type="Subtract" version="opset1">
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
		<layer id="1806" name="Broadcast_905" type="Broadcast" version="opset3">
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
		<layer id="1807" name="Concat_909" type="Concat" version="opset1">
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
		<layer id="1808" name="Reshape_910" type="Reshape" version="opset1">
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
		<layer id="1809" name="/cv3.0/cv3.0.0/cv3.0.0.1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/cv3.0/cv3.0.0/cv3.0.0.1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>56</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1810" name="/cv3.0/cv3.0.0/cv3.0.0.1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/cv3.0/cv3.0.0/cv3.0.0.1/act/Relu_output_0">
					<dim>1</dim>
					<dim>56</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1811" name="/cv3.0/cv3.0.0/cv3.0.0.1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 56, 1, 1" offset="380524" size="224" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1812" name="/cv3.0/cv3.0.0/cv3.0.0.1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 56, 1, 1" offset="380748" size="224" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1813" name="/cv3.0/cv3.0.0/cv3.0.0.1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 56, 1, 1" offset="380524" size="224" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1814" name="/cv3.0/cv3.0.0/cv3.0.0.1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 56, 1, 1" offset="380748" size="224" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1815" name="/cv3.0/cv3.0.0/cv3.0.0.1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1816" name="head.cv3.0.1.0.conv.weight" type="Const" version="opset1">
			<data element_type="f32" shape="56, 1, 3, 3" offset="380972" size="2016" />
			<output>
				<port id="0" precision="FP32" names="head.cv3.0.1.0.conv.weight">
					<dim>56</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1817" name="Constant_933" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="82560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1818" name="ShapeOf_934" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>56</dim>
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
		<layer id="1819" name="Constant_931" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="5296" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1820" name="Constant_932" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="363848" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1821" name="VariadicSplit_935" type="VariadicSplit" version="opset1">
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
		<layer id="1822" name="Divide_936" type="Divide" version="opset1">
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
		<layer id="1823" name="Concat_937" type="Concat" version="opset1">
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
		<layer id="1824" name="Reshape_938" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>56</dim>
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
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1825" name="/cv3.0/cv3.0.1/cv3.0.1.0/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="56, 1, 1, 1, 3" offset="382988" size="672" />
			<output>
				<port id="0" precision="FP32">
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1826" name="/cv3.0/cv3.0.1/cv3.0.1.0/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="56, 1, 1, 1, 3" offset="383660" size="672" />
			<output>
				<port id="0" precision="FP32">
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1827" name="/cv3.0/cv3.0.1/cv3.0.1.0/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="56, 1, 1, 1, 3" offset="382988" size="672" />
			<output>
				<port id="0" precision="FP32">
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1828" name="/cv3.0/cv3.0.1/cv3.0.1.0/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="56, 1, 1, 1, 3" offset="383660" size="672" />
			<output>
				<port id="0" precision="FP32">
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1829" name="/cv3.0/cv3.0.1/cv3.0.1.0/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1830" name="/cv3.0/cv3.0.1/cv3.0.1.0/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1831" name="head.cv3.0.1.0.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="56" offset="384332" size="224" />
			<output>
				<port id="0" precision="FP32" names="head.cv3.0.1.0.conv.bias">
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="1832" name="Constant_980" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1833" name="ShapeOf_986" type="ShapeOf" version="opset3">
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
		<layer id="1834" name="ShapeOf_978" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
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
		<layer id="1835" name="ShapeOf_979" type="ShapeOf" version="opset3">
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
		<layer id="1836" name="Constant_981" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1837" name="Subtract_982" type="Subtract" version="opset1">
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
		<layer id="1838" name="Broadcast_983" type="Broadcast" version="opset3">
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
		<layer id="1839" name="Concat_987" type="Concat" version="opset1">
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
		<layer id="1840" name="Reshape_988" type="Reshape" version="opset1">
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
		<layer id="1841" name="/cv3.0/cv3.0.1/cv3.0.1.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/cv3.0/cv3.0.1/cv3.0.1.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>56</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1842" name="/cv3.0/cv3.0.1/cv3.0.1.0/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/cv3.0/cv3.0.1/cv3.0.1.0/act/Relu_output_0">
					<dim>1</dim>
					<dim>56</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1843" name="/cv3.0/cv3.0.1/cv3.0.1.0/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1844" name="/cv3.0/cv3.0.1/cv3.0.1.0/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="384556" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1845" name="/cv3.0/cv3.0.1/cv3.0.1.0/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1846" name="/cv3.0/cv3.0.1/cv3.0.1.0/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="384556" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1847" name="/cv3.0/cv3.0.1/cv3.0.1.0/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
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
					<dim>56</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1848" name="Constant_23592" type="Const" version="opset1">
			<data element_type="i8" shape="64, 56, 1, 1" offset="384560" size="3584" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>56</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1849" name="Convert_23593" type="Convert" version="opset1">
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
		<layer id="1850" name="Constant_23594" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="388144" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1851" name="/cv3.0/cv3.0.1/cv3.0.1.1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1852" name="/cv3.0/cv3.0.1/cv3.0.1.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>56</dim>
					<dim>48</dim>
					<dim>80</dim>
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
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1853" name="head.cv3.0.1.1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="388400" size="256" />
			<output>
				<port id="0" precision="FP32" names="head.cv3.0.1.1.conv.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1854" name="Constant_1010" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1855" name="ShapeOf_1016" type="ShapeOf" version="opset3">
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
		<layer id="1856" name="ShapeOf_1008" type="ShapeOf" version="opset3">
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
		<layer id="1857" name="ShapeOf_1009" type="ShapeOf" version="opset3">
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
		<layer id="1858" name="Constant_1011" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1859" name="Subtract_1012" type="Subtract" version="opset1">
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
		<layer id="1860" name="Broadcast_1013" type="Broadcast" version="opset3">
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
		<layer id="1861" name="Concat_1017" type="Concat" version="opset1">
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
		<layer id="1862" name="Reshape_1018" type="Reshape" version="opset1">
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
		<layer id="1863" name="/cv3.0/cv3.0.1/cv3.0.1.1/conv/Conv" type="Add" version="opset1">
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
		<layer id="1864" name="/cv3.0/cv3.0.1/cv3.0.1.1/act/Relu" type="ReLU" version="opset1">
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
		<layer id="1865" name="/cv3.0/cv3.0.1/cv3.0.1.1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1866" name="/cv3.0/cv3.0.1/cv3.0.1.1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="388656" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1867" name="/cv3.0/cv3.0.1/cv3.0.1.1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1868" name="/cv3.0/cv3.0.1/cv3.0.1.1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="388656" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1869" name="/cv3.0/cv3.0.1/cv3.0.1.1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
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
		<layer id="1870" name="Constant_23596" type="Const" version="opset1">
			<data element_type="i8" shape="2, 64, 1, 1" offset="388660" size="128" />
			<output>
				<port id="0" precision="I8">
					<dim>2</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1871" name="Convert_23597" type="Convert" version="opset1">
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
		<layer id="1872" name="Constant_23598" type="Const" version="opset1">
			<data element_type="f32" shape="2, 1, 1, 1" offset="388788" size="8" />
			<output>
				<port id="0" precision="FP32">
					<dim>2</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1873" name="/cv3.0/cv3.0.2/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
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
		<layer id="1874" name="/cv3.0/cv3.0.2/Conv/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="1875" name="head.cv3.0.2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="388796" size="8" />
			<output>
				<port id="0" precision="FP32" names="head.cv3.0.2.bias">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1876" name="Constant_1042" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="600" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1877" name="ShapeOf_1048" type="ShapeOf" version="opset3">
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
		<layer id="1878" name="ShapeOf_1040" type="ShapeOf" version="opset3">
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
		<layer id="1879" name="ShapeOf_1041" type="ShapeOf" version="opset3">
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
		<layer id="1880" name="Constant_1043" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1881" name="Subtract_1044" type="Subtract" version="opset1">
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
		<layer id="1882" name="Broadcast_1045" type="Broadcast" version="opset3">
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
		<layer id="1883" name="Concat_1049" type="Concat" version="opset1">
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
		<layer id="1884" name="Reshape_1050" type="Reshape" version="opset1">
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
		<layer id="1885" name="classes0" type="Add" version="opset1">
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
		<layer id="1886" name="classes0/sink_port_0" type="Result" version="opset1" output_names="classes0">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
		</layer>
		<layer id="1887" name="features0/sink_port_0" type="Result" version="opset1" output_names="features0">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>48</dim>
					<dim>80</dim>
				</port>
			</input>
		</layer>
		<layer id="1888" name="classes1/sink_port_0" type="Result" version="opset1" output_names="classes1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
		</layer>
		<layer id="1889" name="features1/sink_port_0" type="Result" version="opset1" output_names="features1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>40</dim>
				</port>
			</input>
		</layer>
		<layer id="1890" name="classes2/sink_port_0" type="Result" version="opset1" output_names="classes2">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>12</dim>
					<dim>20</dim>
				</port>
			</input>
		</layer>
		<layer id="1891" name="features2/sink_port_0" type="Result" version="opset1" output_names="features2">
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
		<edge from-layer="13" from-port="2" to-layer="24" to-port="0" />
		<edge from-layer="13" from-port="2" to-layer="17" to-port="0" />
		<edge from-layer="14" from-port="0" to-layer="23" to-port="0" />
		<edge from-layer="14" from-port="0" to-layer="16" to-port="0" />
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
		<edge from-layer="35" from-port="2" to-layer="46" to-port="0" />
		<edge from-layer="35" from-port="2" to-layer="39" to-port="0" />
		<edge from-layer="36" from-port="0" to-layer="45" to-port="0" />
		<edge from-layer="36" from-port="0" to-layer="38" to-port="0" />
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
		<edge from-layer="69" from-port="1" to-layer="86" to-port="0" />
		<edge from-layer="69" from-port="1" to-layer="76" to-port="0" />
		<edge from-layer="70" from-port="0" to-layer="1034" to-port="1" />
		<edge from-layer="70" from-port="0" to-layer="1032" to-port="0" />
		<edge from-layer="70" from-port="0" to-layer="1163" to-port="0" />
		<edge from-layer="70" from-port="0" to-layer="1165" to-port="1" />
		<edge from-layer="70" from-port="0" to-layer="1294" to-port="0" />
		<edge from-layer="70" from-port="0" to-layer="1296" to-port="1" />
		<edge from-layer="70" from-port="0" to-layer="337" to-port="0" />
		<edge from-layer="70" from-port="0" to-layer="918" to-port="1" />
		<edge from-layer="70" from-port="0" to-layer="916" to-port="0" />
		<edge from-layer="70" from-port="0" to-layer="587" to-port="1" />
		<edge from-layer="70" from-port="0" to-layer="585" to-port="0" />
		<edge from-layer="70" from-port="0" to-layer="207" to-port="1" />
		<edge from-layer="70" from-port="0" to-layer="205" to-port="0" />
		<edge from-layer="70" from-port="0" to-layer="339" to-port="1" />
		<edge from-layer="70" from-port="0" to-layer="73" to-port="0" />
		<edge from-layer="70" from-port="0" to-layer="76" to-port="1" />
		<edge from-layer="71" from-port="0" to-layer="86" to-port="1" />
		<edge from-layer="71" from-port="0" to-layer="76" to-port="2" />
		<edge from-layer="71" from-port="0" to-layer="1165" to-port="2" />
		<edge from-layer="71" from-port="0" to-layer="1172" to-port="0" />
		<edge from-layer="71" from-port="0" to-layer="1174" to-port="1" />
		<edge from-layer="71" from-port="0" to-layer="84" to-port="0" />
		<edge from-layer="72" from-port="0" to-layer="74" to-port="0" />
		<edge from-layer="73" from-port="1" to-layer="74" to-port="1" />
		<edge from-layer="74" from-port="2" to-layer="76" to-port="3" />
		<edge from-layer="75" from-port="0" to-layer="918" to-port="4" />
		<edge from-layer="75" from-port="0" to-layer="339" to-port="4" />
		<edge from-layer="75" from-port="0" to-layer="349" to-port="4" />
		<edge from-layer="75" from-port="0" to-layer="1034" to-port="4" />
		<edge from-layer="75" from-port="0" to-layer="1043" to-port="4" />
		<edge from-layer="75" from-port="0" to-layer="587" to-port="4" />
		<edge from-layer="75" from-port="0" to-layer="86" to-port="4" />
		<edge from-layer="75" from-port="0" to-layer="1165" to-port="4" />
		<edge from-layer="75" from-port="0" to-layer="597" to-port="4" />
		<edge from-layer="75" from-port="0" to-layer="1174" to-port="4" />
		<edge from-layer="75" from-port="0" to-layer="217" to-port="4" />
		<edge from-layer="75" from-port="0" to-layer="207" to-port="4" />
		<edge from-layer="75" from-port="0" to-layer="76" to-port="4" />
		<edge from-layer="75" from-port="0" to-layer="1296" to-port="4" />
		<edge from-layer="75" from-port="0" to-layer="1305" to-port="4" />
		<edge from-layer="75" from-port="0" to-layer="928" to-port="4" />
		<edge from-layer="76" from-port="5" to-layer="81" to-port="0" />
		<edge from-layer="77" from-port="0" to-layer="81" to-port="1" />
		<edge from-layer="78" from-port="0" to-layer="81" to-port="2" />
		<edge from-layer="79" from-port="0" to-layer="81" to-port="3" />
		<edge from-layer="80" from-port="0" to-layer="81" to-port="4" />
		<edge from-layer="81" from-port="5" to-layer="142" to-port="0" />
		<edge from-layer="82" from-port="0" to-layer="1296" to-port="2" />
		<edge from-layer="82" from-port="0" to-layer="86" to-port="2" />
		<edge from-layer="82" from-port="0" to-layer="1303" to-port="0" />
		<edge from-layer="82" from-port="0" to-layer="207" to-port="2" />
		<edge from-layer="82" from-port="0" to-layer="1305" to-port="1" />
		<edge from-layer="82" from-port="0" to-layer="215" to-port="0" />
		<edge from-layer="82" from-port="0" to-layer="1174" to-port="2" />
		<edge from-layer="82" from-port="0" to-layer="1043" to-port="1" />
		<edge from-layer="82" from-port="0" to-layer="1041" to-port="0" />
		<edge from-layer="82" from-port="0" to-layer="1034" to-port="2" />
		<edge from-layer="82" from-port="0" to-layer="217" to-port="1" />
		<edge from-layer="83" from-port="0" to-layer="85" to-port="0" />
		<edge from-layer="84" from-port="1" to-layer="85" to-port="1" />
		<edge from-layer="85" from-port="2" to-layer="86" to-port="3" />
		<edge from-layer="86" from-port="5" to-layer="91" to-port="0" />
		<edge from-layer="87" from-port="0" to-layer="91" to-port="1" />
		<edge from-layer="88" from-port="0" to-layer="91" to-port="2" />
		<edge from-layer="89" from-port="0" to-layer="91" to-port="3" />
		<edge from-layer="90" from-port="0" to-layer="91" to-port="4" />
		<edge from-layer="91" from-port="5" to-layer="142" to-port="1" />
		<edge from-layer="91" from-port="5" to-layer="136" to-port="0" />
		<edge from-layer="91" from-port="5" to-layer="96" to-port="0" />
		<edge from-layer="92" from-port="0" to-layer="93" to-port="0" />
		<edge from-layer="93" from-port="1" to-layer="95" to-port="0" />
		<edge from-layer="94" from-port="0" to-layer="95" to-port="1" />
		<edge from-layer="95" from-port="2" to-layer="96" to-port="1" />
		<edge from-layer="96" from-port="2" to-layer="100" to-port="0" />
		<edge from-layer="96" from-port="2" to-layer="107" to-port="0" />
		<edge from-layer="97" from-port="0" to-layer="99" to-port="0" />
		<edge from-layer="97" from-port="0" to-layer="106" to-port="0" />
		<edge from-layer="98" from-port="0" to-layer="104" to-port="0" />
		<edge from-layer="98" from-port="0" to-layer="105" to-port="0" />
		<edge from-layer="99" from-port="1" to-layer="105" to-port="1" />
		<edge from-layer="100" from-port="1" to-layer="101" to-port="0" />
		<edge from-layer="101" from-port="1" to-layer="103" to-port="0" />
		<edge from-layer="102" from-port="0" to-layer="103" to-port="1" />
		<edge from-layer="103" from-port="2" to-layer="104" to-port="1" />
		<edge from-layer="104" from-port="2" to-layer="105" to-port="2" />
		<edge from-layer="105" from-port="3" to-layer="106" to-port="1" />
		<edge from-layer="106" from-port="2" to-layer="107" to-port="1" />
		<edge from-layer="107" from-port="2" to-layer="108" to-port="0" />
		<edge from-layer="108" from-port="1" to-layer="113" to-port="0" />
		<edge from-layer="109" from-port="0" to-layer="113" to-port="1" />
		<edge from-layer="110" from-port="0" to-layer="113" to-port="2" />
		<edge from-layer="111" from-port="0" to-layer="113" to-port="3" />
		<edge from-layer="112" from-port="0" to-layer="113" to-port="4" />
		<edge from-layer="113" from-port="5" to-layer="118" to-port="0" />
		<edge from-layer="114" from-port="0" to-layer="115" to-port="0" />
		<edge from-layer="115" from-port="1" to-layer="117" to-port="0" />
		<edge from-layer="116" from-port="0" to-layer="117" to-port="1" />
		<edge from-layer="117" from-port="2" to-layer="118" to-port="1" />
		<edge from-layer="118" from-port="2" to-layer="122" to-port="0" />
		<edge from-layer="118" from-port="2" to-layer="129" to-port="0" />
		<edge from-layer="119" from-port="0" to-layer="128" to-port="0" />
		<edge from-layer="119" from-port="0" to-layer="121" to-port="0" />
		<edge from-layer="120" from-port="0" to-layer="127" to-port="0" />
		<edge from-layer="120" from-port="0" to-layer="126" to-port="0" />
		<edge from-layer="121" from-port="1" to-layer="127" to-port="1" />
		<edge from-layer="122" from-port="1" to-layer="123" to-port="0" />
		<edge from-layer="123" from-port="1" to-layer="125" to-port="0" />
		<edge from-layer="124" from-port="0" to-layer="125" to-port="1" />
		<edge from-layer="125" from-port="2" to-layer="126" to-port="1" />
		<edge from-layer="126" from-port="2" to-layer="127" to-port="2" />
		<edge from-layer="127" from-port="3" to-layer="128" to-port="1" />
		<edge from-layer="128" from-port="2" to-layer="129" to-port="1" />
		<edge from-layer="129" from-port="2" to-layer="130" to-port="0" />
		<edge from-layer="130" from-port="1" to-layer="135" to-port="0" />
		<edge from-layer="131" from-port="0" to-layer="135" to-port="1" />
		<edge from-layer="132" from-port="0" to-layer="135" to-port="2" />
		<edge from-layer="133" from-port="0" to-layer="135" to-port="3" />
		<edge from-layer="134" from-port="0" to-layer="135" to-port="4" />
		<edge from-layer="135" from-port="5" to-layer="136" to-port="1" />
		<edge from-layer="136" from-port="2" to-layer="141" to-port="0" />
		<edge from-layer="137" from-port="0" to-layer="141" to-port="1" />
		<edge from-layer="138" from-port="0" to-layer="141" to-port="2" />
		<edge from-layer="139" from-port="0" to-layer="141" to-port="3" />
		<edge from-layer="140" from-port="0" to-layer="141" to-port="4" />
		<edge from-layer="141" from-port="5" to-layer="142" to-port="2" />
		<edge from-layer="142" from-port="3" to-layer="147" to-port="0" />
		<edge from-layer="143" from-port="0" to-layer="144" to-port="0" />
		<edge from-layer="144" from-port="1" to-layer="146" to-port="0" />
		<edge from-layer="145" from-port="0" to-layer="146" to-port="1" />
		<edge from-layer="146" from-port="2" to-layer="147" to-port="1" />
		<edge from-layer="147" from-port="2" to-layer="151" to-port="0" />
		<edge from-layer="147" from-port="2" to-layer="158" to-port="0" />
		<edge from-layer="148" from-port="0" to-layer="150" to-port="0" />
		<edge from-layer="148" from-port="0" to-layer="157" to-port="0" />
		<edge from-layer="149" from-port="0" to-layer="156" to-port="0" />
		<edge from-layer="149" from-port="0" to-layer="155" to-port="0" />
		<edge from-layer="150" from-port="1" to-layer="156" to-port="1" />
		<edge from-layer="151" from-port="1" to-layer="152" to-port="0" />
		<edge from-layer="152" from-port="1" to-layer="154" to-port="0" />
		<edge from-layer="153" from-port="0" to-layer="154" to-port="1" />
		<edge from-layer="154" from-port="2" to-layer="155" to-port="1" />
		<edge from-layer="155" from-port="2" to-layer="156" to-port="2" />
		<edge from-layer="156" from-port="3" to-layer="157" to-port="1" />
		<edge from-layer="157" from-port="2" to-layer="158" to-port="1" />
		<edge from-layer="158" from-port="2" to-layer="159" to-port="0" />
		<edge from-layer="159" from-port="1" to-layer="164" to-port="0" />
		<edge from-layer="160" from-port="0" to-layer="164" to-port="1" />
		<edge from-layer="161" from-port="0" to-layer="164" to-port="2" />
		<edge from-layer="162" from-port="0" to-layer="164" to-port="3" />
		<edge from-layer="163" from-port="0" to-layer="164" to-port="4" />
		<edge from-layer="164" from-port="5" to-layer="169" to-port="0" />
		<edge from-layer="165" from-port="0" to-layer="166" to-port="0" />
		<edge from-layer="166" from-port="1" to-layer="168" to-port="0" />
		<edge from-layer="167" from-port="0" to-layer="168" to-port="1" />
		<edge from-layer="168" from-port="2" to-layer="169" to-port="1" />
		<edge from-layer="169" from-port="2" to-layer="173" to-port="0" />
		<edge from-layer="169" from-port="2" to-layer="180" to-port="0" />
		<edge from-layer="170" from-port="0" to-layer="172" to-port="0" />
		<edge from-layer="170" from-port="0" to-layer="179" to-port="0" />
		<edge from-layer="171" from-port="0" to-layer="177" to-port="0" />
		<edge from-layer="171" from-port="0" to-layer="178" to-port="0" />
		<edge from-layer="172" from-port="1" to-layer="178" to-port="1" />
		<edge from-layer="173" from-port="1" to-layer="174" to-port="0" />
		<edge from-layer="174" from-port="1" to-layer="176" to-port="0" />
		<edge from-layer="175" from-port="0" to-layer="176" to-port="1" />
		<edge from-layer="176" from-port="2" to-layer="177" to-port="1" />
		<edge from-layer="177" from-port="2" to-layer="178" to-port="2" />
		<edge from-layer="178" from-port="3" to-layer="179" to-port="1" />
		<edge from-layer="179" from-port="2" to-layer="180" to-port="1" />
		<edge from-layer="180" from-port="2" to-layer="181" to-port="0" />
		<edge from-layer="181" from-port="1" to-layer="186" to-port="0" />
		<edge from-layer="182" from-port="0" to-layer="186" to-port="1" />
		<edge from-layer="183" from-port="0" to-layer="186" to-port="2" />
		<edge from-layer="184" from-port="0" to-layer="186" to-port="3" />
		<edge from-layer="185" from-port="0" to-layer="186" to-port="4" />
		<edge from-layer="186" from-port="5" to-layer="191" to-port="0" />
		<edge from-layer="187" from-port="0" to-layer="188" to-port="0" />
		<edge from-layer="188" from-port="1" to-layer="190" to-port="0" />
		<edge from-layer="189" from-port="0" to-layer="190" to-port="1" />
		<edge from-layer="190" from-port="2" to-layer="191" to-port="1" />
		<edge from-layer="191" from-port="2" to-layer="195" to-port="0" />
		<edge from-layer="191" from-port="2" to-layer="202" to-port="0" />
		<edge from-layer="192" from-port="0" to-layer="194" to-port="0" />
		<edge from-layer="192" from-port="0" to-layer="201" to-port="0" />
		<edge from-layer="193" from-port="0" to-layer="199" to-port="0" />
		<edge from-layer="193" from-port="0" to-layer="200" to-port="0" />
		<edge from-layer="194" from-port="1" to-layer="200" to-port="1" />
		<edge from-layer="195" from-port="1" to-layer="196" to-port="0" />
		<edge from-layer="196" from-port="1" to-layer="198" to-port="0" />
		<edge from-layer="197" from-port="0" to-layer="198" to-port="1" />
		<edge from-layer="198" from-port="2" to-layer="199" to-port="1" />
		<edge from-layer="199" from-port="2" to-layer="200" to-port="2" />
		<edge from-layer="200" from-port="3" to-layer="201" to-port="1" />
		<edge from-layer="201" from-port="2" to-layer="202" to-port="1" />
		<edge from-layer="202" from-port="2" to-layer="203" to-port="0" />
		<edge from-layer="203" from-port="1" to-layer="207" to-port="0" />
		<edge from-layer="203" from-port="1" to-layer="217" to-port="0" />
		<edge from-layer="204" from-port="0" to-layer="206" to-port="0" />
		<edge from-layer="205" from-port="1" to-layer="206" to-port="1" />
		<edge from-layer="206" from-port="2" to-layer="207" to-port="3" />
		<edge from-layer="207" from-port="5" to-layer="212" to-port="0" />
		<edge from-layer="208" from-port="0" to-layer="212" to-port="1" />
		<edge from-layer="209" from-port="0" to-layer="212" to-port="2" />
		<edge from-layer="210" from-port="0" to-layer="212" to-port="3" />
		<edge from-layer="211" from-port="0" to-layer="212" to-port="4" />
		<edge from-layer="212" from-port="5" to-layer="273" to-port="0" />
		<edge from-layer="213" from-port="0" to-layer="1305" to-port="2" />
		<edge from-layer="213" from-port="0" to-layer="217" to-port="2" />
		<edge from-layer="213" from-port="0" to-layer="1043" to-port="2" />
		<edge from-layer="214" from-port="0" to-layer="216" to-port="0" />
		<edge from-layer="215" from-port="1" to-layer="216" to-port="1" />
		<edge from-layer="216" from-port="2" to-layer="217" to-port="3" />
		<edge from-layer="217" from-port="5" to-layer="222" to-port="0" />
		<edge from-layer="218" from-port="0" to-layer="222" to-port="1" />
		<edge from-layer="219" from-port="0" to-layer="222" to-port="2" />
		<edge from-layer="220" from-port="0" to-layer="222" to-port="3" />
		<edge from-layer="221" from-port="0" to-layer="222" to-port="4" />
		<edge from-layer="222" from-port="5" to-layer="267" to-port="0" />
		<edge from-layer="222" from-port="5" to-layer="273" to-port="1" />
		<edge from-layer="222" from-port="5" to-layer="227" to-port="0" />
		<edge from-layer="223" from-port="0" to-layer="224" to-port="0" />
		<edge from-layer="224" from-port="1" to-layer="226" to-port="0" />
		<edge from-layer="225" from-port="0" to-layer="226" to-port="1" />
		<edge from-layer="226" from-port="2" to-layer="227" to-port="1" />
		<edge from-layer="227" from-port="2" to-layer="238" to-port="0" />
		<edge from-layer="227" from-port="2" to-layer="231" to-port="0" />
		<edge from-layer="228" from-port="0" to-layer="230" to-port="0" />
		<edge from-layer="228" from-port="0" to-layer="237" to-port="0" />
		<edge from-layer="229" from-port="0" to-layer="236" to-port="0" />
		<edge from-layer="229" from-port="0" to-layer="235" to-port="0" />
		<edge from-layer="230" from-port="1" to-layer="236" to-port="1" />
		<edge from-layer="231" from-port="1" to-layer="232" to-port="0" />
		<edge from-layer="232" from-port="1" to-layer="234" to-port="0" />
		<edge from-layer="233" from-port="0" to-layer="234" to-port="1" />
		<edge from-layer="234" from-port="2" to-layer="235" to-port="1" />
		<edge from-layer="235" from-port="2" to-layer="236" to-port="2" />
		<edge from-layer="236" from-port="3" to-layer="237" to-port="1" />
		<edge from-layer="237" from-port="2" to-layer="238" to-port="1" />
		<edge from-layer="238" from-port="2" to-layer="239" to-port="0" />
		<edge from-layer="239" from-port="1" to-layer="244" to-port="0" />
		<edge from-layer="240" from-port="0" to-layer="244" to-port="1" />
		<edge from-layer="241" from-port="0" to-layer="244" to-port="2" />
		<edge from-layer="242" from-port="0" to-layer="244" to-port="3" />
		<edge from-layer="243" from-port="0" to-layer="244" to-port="4" />
		<edge from-layer="244" from-port="5" to-layer="249" to-port="0" />
		<edge from-layer="245" from-port="0" to-layer="246" to-port="0" />
		<edge from-layer="246" from-port="1" to-layer="248" to-port="0" />
		<edge from-layer="247" from-port="0" to-layer="248" to-port="1" />
		<edge from-layer="248" from-port="2" to-layer="249" to-port="1" />
		<edge from-layer="249" from-port="2" to-layer="253" to-port="0" />
		<edge from-layer="249" from-port="2" to-layer="260" to-port="0" />
		<edge from-layer="250" from-port="0" to-layer="259" to-port="0" />
		<edge from-layer="250" from-port="0" to-layer="252" to-port="0" />
		<edge from-layer="251" from-port="0" to-layer="257" to-port="0" />
		<edge from-layer="251" from-port="0" to-layer="258" to-port="0" />
		<edge from-layer="252" from-port="1" to-layer="258" to-port="1" />
		<edge from-layer="253" from-port="1" to-layer="254" to-port="0" />
		<edge from-layer="254" from-port="1" to-layer="256" to-port="0" />
		<edge from-layer="255" from-port="0" to-layer="256" to-port="1" />
		<edge from-layer="256" from-port="2" to-layer="257" to-port="1" />
		<edge from-layer="257" from-port="2" to-layer="258" to-port="2" />
		<edge from-layer="258" from-port="3" to-layer="259" to-port="1" />
		<edge from-layer="259" from-port="2" to-layer="260" to-port="1" />
		<edge from-layer="260" from-port="2" to-layer="261" to-port="0" />
		<edge from-layer="261" from-port="1" to-layer="266" to-port="0" />
		<edge from-layer="262" from-port="0" to-layer="266" to-port="1" />
		<edge from-layer="263" from-port="0" to-layer="266" to-port="2" />
		<edge from-layer="264" from-port="0" to-layer="266" to-port="3" />
		<edge from-layer="265" from-port="0" to-layer="266" to-port="4" />
		<edge from-layer="266" from-port="5" to-layer="267" to-port="1" />
		<edge from-layer="267" from-port="2" to-layer="272" to-port="0" />
		<edge from-layer="268" from-port="0" to-layer="272" to-port="1" />
		<edge from-layer="269" from-port="0" to-layer="272" to-port="2" />
		<edge from-layer="270" from-port="0" to-layer="272" to-port="3" />
		<edge from-layer="271" from-port="0" to-layer="272" to-port="4" />
		<edge from-layer="272" from-port="5" to-layer="273" to-port="2" />
		<edge from-layer="273" from-port="3" to-layer="278" to-port="0" />
		<edge from-layer="274" from-port="0" to-layer="275" to-port="0" />
		<edge from-layer="275" from-port="1" to-layer="277" to-port="0" />
		<edge from-layer="276" from-port="0" to-layer="277" to-port="1" />
		<edge from-layer="277" from-port="2" to-layer="278" to-port="1" />
		<edge from-layer="278" from-port="2" to-layer="282" to-port="0" />
		<edge from-layer="278" from-port="2" to-layer="289" to-port="0" />
		<edge from-layer="279" from-port="0" to-layer="281" to-port="0" />
		<edge from-layer="279" from-port="0" to-layer="288" to-port="0" />
		<edge from-layer="280" from-port="0" to-layer="287" to-port="0" />
		<edge from-layer="280" from-port="0" to-layer="286" to-port="0" />
		<edge from-layer="281" from-port="1" to-layer="287" to-port="1" />
		<edge from-layer="282" from-port="1" to-layer="283" to-port="0" />
		<edge from-layer="283" from-port="1" to-layer="285" to-port="0" />
		<edge from-layer="284" from-port="0" to-layer="285" to-port="1" />
		<edge from-layer="285" from-port="2" to-layer="286" to-port="1" />
		<edge from-layer="286" from-port="2" to-layer="287" to-port="2" />
		<edge from-layer="287" from-port="3" to-layer="288" to-port="1" />
		<edge from-layer="288" from-port="2" to-layer="289" to-port="1" />
		<edge from-layer="289" from-port="2" to-layer="290" to-port="0" />
		<edge from-layer="290" from-port="1" to-layer="295" to-port="0" />
		<edge from-layer="291" from-port="0" to-layer="295" to-port="1" />
		<edge from-layer="292" from-port="0" to-layer="295" to-port="2" />
		<edge from-layer="293" from-port="0" to-layer="295" to-port="3" />
		<edge from-layer="294" from-port="0" to-layer="295" to-port="4" />
		<edge from-layer="295" from-port="5" to-layer="1013" to-port="1" />
		<edge from-layer="295" from-port="5" to-layer="300" to-port="0" />
		<edge from-layer="296" from-port="0" to-layer="297" to-port="0" />
		<edge from-layer="297" from-port="1" to-layer="299" to-port="0" />
		<edge from-layer="298" from-port="0" to-layer="299" to-port="1" />
		<edge from-layer="299" from-port="2" to-layer="300" to-port="1" />
		<edge from-layer="300" from-port="2" to-layer="311" to-port="0" />
		<edge from-layer="300" from-port="2" to-layer="304" to-port="0" />
		<edge from-layer="301" from-port="0" to-layer="310" to-port="0" />
		<edge from-layer="301" from-port="0" to-layer="303" to-port="0" />
		<edge from-layer="302" from-port="0" to-layer="308" to-port="0" />
		<edge from-layer="302" from-port="0" to-layer="309" to-port="0" />
		<edge from-layer="303" from-port="1" to-layer="309" to-port="1" />
		<edge from-layer="304" from-port="1" to-layer="305" to-port="0" />
		<edge from-layer="305" from-port="1" to-layer="307" to-port="0" />
		<edge from-layer="306" from-port="0" to-layer="307" to-port="1" />
		<edge from-layer="307" from-port="2" to-layer="308" to-port="1" />
		<edge from-layer="308" from-port="2" to-layer="309" to-port="2" />
		<edge from-layer="309" from-port="3" to-layer="310" to-port="1" />
		<edge from-layer="310" from-port="2" to-layer="311" to-port="1" />
		<edge from-layer="311" from-port="2" to-layer="312" to-port="0" />
		<edge from-layer="312" from-port="1" to-layer="317" to-port="0" />
		<edge from-layer="313" from-port="0" to-layer="317" to-port="1" />
		<edge from-layer="314" from-port="0" to-layer="317" to-port="2" />
		<edge from-layer="315" from-port="0" to-layer="317" to-port="3" />
		<edge from-layer="316" from-port="0" to-layer="317" to-port="4" />
		<edge from-layer="317" from-port="5" to-layer="322" to-port="0" />
		<edge from-layer="318" from-port="0" to-layer="319" to-port="0" />
		<edge from-layer="319" from-port="1" to-layer="321" to-port="0" />
		<edge from-layer="320" from-port="0" to-layer="321" to-port="1" />
		<edge from-layer="321" from-port="2" to-layer="322" to-port="1" />
		<edge from-layer="322" from-port="2" to-layer="333" to-port="0" />
		<edge from-layer="322" from-port="2" to-layer="326" to-port="0" />
		<edge from-layer="323" from-port="0" to-layer="332" to-port="0" />
		<edge from-layer="323" from-port="0" to-layer="325" to-port="0" />
		<edge from-layer="324" from-port="0" to-layer="330" to-port="0" />
		<edge from-layer="324" from-port="0" to-layer="331" to-port="0" />
		<edge from-layer="325" from-port="1" to-layer="331" to-port="1" />
		<edge from-layer="326" from-port="1" to-layer="327" to-port="0" />
		<edge from-layer="327" from-port="1" to-layer="329" to-port="0" />
		<edge from-layer="328" from-port="0" to-layer="329" to-port="1" />
		<edge from-layer="329" from-port="2" to-layer="330" to-port="1" />
		<edge from-layer="330" from-port="2" to-layer="331" to-port="2" />
		<edge from-layer="331" from-port="3" to-layer="332" to-port="1" />
		<edge from-layer="332" from-port="2" to-layer="333" to-port="1" />
		<edge from-layer="333" from-port="2" to-layer="334" to-port="0" />
		<edge from-layer="334" from-port="1" to-layer="349" to-port="0" />
		<edge from-layer="334" from-port="1" to-layer="339" to-port="0" />
		<edge from-layer="335" from-port="0" to-layer="347" to-port="0" />
		<edge from-layer="335" from-port="0" to-layer="349" to-port="1" />
		<edge from-layer="335" from-port="0" to-layer="339" to-port="2" />
		<edge from-layer="336" from-port="0" to-layer="338" to-port="0" />
		<edge from-layer="337" from-port="1" to-layer="338" to-port="1" />
		<edge from-layer="338" from-port="2" to-layer="339" to-port="3" />
		<edge from-layer="339" from-port="5" to-layer="344" to-port="0" />
		<edge from-layer="340" from-port="0" to-layer="344" to-port="1" />
		<edge from-layer="341" from-port="0" to-layer="344" to-port="2" />
		<edge from-layer="342" from-port="0" to-layer="344" to-port="3" />
		<edge from-layer="343" from-port="0" to-layer="344" to-port="4" />
		<edge from-layer="344" from-port="5" to-layer="522" to-port="0" />
		<edge from-layer="345" from-port="0" to-layer="587" to-port="2" />
		<edge from-layer="345" from-port="0" to-layer="349" to-port="2" />
		<edge from-layer="345" from-port="0" to-layer="595" to-port="0" />
		<edge from-layer="345" from-port="0" to-layer="597" to-port="1" />
		<edge from-layer="346" from-port="0" to-layer="348" to-port="0" />
		<edge from-layer="347" from-port="1" to-layer="348" to-port="1" />
		<edge from-layer="348" from-port="2" to-layer="349" to-port="3" />
		<edge from-layer="349" from-port="5" to-layer="354" to-port="0" />
		<edge from-layer="350" from-port="0" to-layer="354" to-port="1" />
		<edge from-layer="351" from-port="0" to-layer="354" to-port="2" />
		<edge from-layer="352" from-port="0" to-layer="354" to-port="3" />
		<edge from-layer="353" from-port="0" to-layer="354" to-port="4" />
		<edge from-layer="354" from-port="5" to-layer="481" to-port="0" />
		<edge from-layer="354" from-port="5" to-layer="522" to-port="1" />
		<edge from-layer="354" from-port="5" to-layer="359" to-port="0" />
		<edge from-layer="355" from-port="0" to-layer="356" to-port="0" />
		<edge from-layer="356" from-port="1" to-layer="358" to-port="0" />
		<edge from-layer="357" from-port="0" to-layer="358" to-port="1" />
		<edge from-layer="358" from-port="2" to-layer="359" to-port="1" />
		<edge from-layer="359" from-port="2" to-layer="363" to-port="0" />
		<edge from-layer="359" from-port="2" to-layer="370" to-port="0" />
		<edge from-layer="360" from-port="0" to-layer="362" to-port="0" />
		<edge from-layer="360" from-port="0" to-layer="369" to-port="0" />
		<edge from-layer="361" from-port="0" to-layer="367" to-port="0" />
		<edge from-layer="361" from-port="0" to-layer="368" to-port="0" />
		<edge from-layer="362" from-port="1" to-layer="368" to-port="1" />
		<edge from-layer="363" from-port="1" to-layer="364" to-port="0" />
		<edge from-layer="364" from-port="1" to-layer="366" to-port="0" />
		<edge from-layer="365" from-port="0" to-layer="366" to-port="1" />
		<edge from-layer="366" from-port="2" to-layer="367" to-port="1" />
		<edge from-layer="367" from-port="2" to-layer="368" to-port="2" />
		<edge from-layer="368" from-port="3" to-layer="369" to-port="1" />
		<edge from-layer="369" from-port="2" to-layer="370" to-port="1" />
		<edge from-layer="370" from-port="2" to-layer="371" to-port="0" />
		<edge from-layer="371" from-port="1" to-layer="376" to-port="0" />
		<edge from-layer="372" from-port="0" to-layer="376" to-port="1" />
		<edge from-layer="373" from-port="0" to-layer="376" to-port="2" />
		<edge from-layer="374" from-port="0" to-layer="376" to-port="3" />
		<edge from-layer="375" from-port="0" to-layer="376" to-port="4" />
		<edge from-layer="376" from-port="5" to-layer="421" to-port="0" />
		<edge from-layer="376" from-port="5" to-layer="381" to-port="0" />
		<edge from-layer="377" from-port="0" to-layer="378" to-port="0" />
		<edge from-layer="378" from-port="1" to-layer="380" to-port="0" />
		<edge from-layer="379" from-port="0" to-layer="380" to-port="1" />
		<edge from-layer="380" from-port="2" to-layer="381" to-port="1" />
		<edge from-layer="381" from-port="2" to-layer="385" to-port="0" />
		<edge from-layer="381" from-port="2" to-layer="392" to-port="0" />
		<edge from-layer="382" from-port="0" to-layer="391" to-port="0" />
		<edge from-layer="382" from-port="0" to-layer="384" to-port="0" />
		<edge from-layer="383" from-port="0" to-layer="389" to-port="0" />
		<edge from-layer="383" from-port="0" to-layer="390" to-port="0" />
		<edge from-layer="384" from-port="1" to-layer="390" to-port="1" />
		<edge from-layer="385" from-port="1" to-layer="386" to-port="0" />
		<edge from-layer="386" from-port="1" to-layer="388" to-port="0" />
		<edge from-layer="387" from-port="0" to-layer="388" to-port="1" />
		<edge from-layer="388" from-port="2" to-layer="389" to-port="1" />
		<edge from-layer="389" from-port="2" to-layer="390" to-port="2" />
		<edge from-layer="390" from-port="3" to-layer="391" to-port="1" />
		<edge from-layer="391" from-port="2" to-layer="392" to-port="1" />
		<edge from-layer="392" from-port="2" to-layer="393" to-port="0" />
		<edge from-layer="393" from-port="1" to-layer="398" to-port="0" />
		<edge from-layer="394" from-port="0" to-layer="398" to-port="1" />
		<edge from-layer="395" from-port="0" to-layer="398" to-port="2" />
		<edge from-layer="396" from-port="0" to-layer="398" to-port="3" />
		<edge from-layer="397" from-port="0" to-layer="398" to-port="4" />
		<edge from-layer="398" from-port="5" to-layer="403" to-port="0" />
		<edge from-layer="399" from-port="0" to-layer="400" to-port="0" />
		<edge from-layer="400" from-port="1" to-layer="402" to-port="0" />
		<edge from-layer="401" from-port="0" to-layer="402" to-port="1" />
		<edge from-layer="402" from-port="2" to-layer="403" to-port="1" />
		<edge from-layer="403" from-port="2" to-layer="414" to-port="0" />
		<edge from-layer="403" from-port="2" to-layer="407" to-port="0" />
		<edge from-layer="404" from-port="0" to-layer="413" to-port="0" />
		<edge from-layer="404" from-port="0" to-layer="406" to-port="0" />
		<edge from-layer="405" from-port="0" to-layer="411" to-port="0" />
		<edge from-layer="405" from-port="0" to-layer="412" to-port="0" />
		<edge from-layer="406" from-port="1" to-layer="412" to-port="1" />
		<edge from-layer="407" from-port="1" to-layer="408" to-port="0" />
		<edge from-layer="408" from-port="1" to-layer="410" to-port="0" />
		<edge from-layer="409" from-port="0" to-layer="410" to-port="1" />
		<edge from-layer="410" from-port="2" to-layer="411" to-port="1" />
		<edge from-layer="411" from-port="2" to-layer="412" to-port="2" />
		<edge from-layer="412" from-port="3" to-layer="413" to-port="1" />
		<edge from-layer="413" from-port="2" to-layer="414" to-port="1" />
		<edge from-layer="414" from-port="2" to-layer="415" to-port="0" />
		<edge from-layer="415" from-port="1" to-layer="420" to-port="0" />
		<edge from-layer="416" from-port="0" to-layer="420" to-port="1" />
		<edge from-layer="417" from-port="0" to-layer="420" to-port="2" />
		<edge from-layer="418" from-port="0" to-layer="420" to-port="3" />
		<edge from-layer="419" from-port="0" to-layer="420" to-port="4" />
		<edge from-layer="420" from-port="5" to-layer="421" to-port="1" />
		<edge from-layer="421" from-port="2" to-layer="426" to-port="0" />
		<edge from-layer="422" from-port="0" to-layer="426" to-port="1" />
		<edge from-layer="423" from-port="0" to-layer="426" to-port="2" />
		<edge from-layer="424" from-port="0" to-layer="426" to-port="3" />
		<edge from-layer="425" from-port="0" to-layer="426" to-port="4" />
		<edge from-layer="426" from-port="5" to-layer="431" to-port="0" />
		<edge from-layer="426" from-port="5" to-layer="471" to-port="0" />
		<edge from-layer="427" from-port="0" to-layer="428" to-port="0" />
		<edge from-layer="428" from-port="1" to-layer="430" to-port="0" />
		<edge from-layer="429" from-port="0" to-layer="430" to-port="1" />
		<edge from-layer="430" from-port="2" to-layer="431" to-port="1" />
		<edge from-layer="431" from-port="2" to-layer="435" to-port="0" />
		<edge from-layer="431" from-port="2" to-layer="442" to-port="0" />
		<edge from-layer="432" from-port="0" to-layer="434" to-port="0" />
		<edge from-layer="432" from-port="0" to-layer="441" to-port="0" />
		<edge from-layer="433" from-port="0" to-layer="439" to-port="0" />
		<edge from-layer="433" from-port="0" to-layer="440" to-port="0" />
		<edge from-layer="434" from-port="1" to-layer="440" to-port="1" />
		<edge from-layer="435" from-port="1" to-layer="436" to-port="0" />
		<edge from-layer="436" from-port="1" to-layer="438" to-port="0" />
		<edge from-layer="437" from-port="0" to-layer="438" to-port="1" />
		<edge from-layer="438" from-port="2" to-layer="439" to-port="1" />
		<edge from-layer="439" from-port="2" to-layer="440" to-port="2" />
		<edge from-layer="440" from-port="3" to-layer="441" to-port="1" />
		<edge from-layer="441" from-port="2" to-layer="442" to-port="1" />
		<edge from-layer="442" from-port="2" to-layer="443" to-port="0" />
		<edge from-layer="443" from-port="1" to-layer="448" to-port="0" />
		<edge from-layer="444" from-port="0" to-layer="448" to-port="1" />
		<edge from-layer="445" from-port="0" to-layer="448" to-port="2" />
		<edge from-layer="446" from-port="0" to-layer="448" to-port="3" />
		<edge from-layer="447" from-port="0" to-layer="448" to-port="4" />
		<edge from-layer="448" from-port="5" to-layer="453" to-port="0" />
		<edge from-layer="449" from-port="0" to-layer="450" to-port="0" />
		<edge from-layer="450" from-port="1" to-layer="452" to-port="0" />
		<edge from-layer="451" from-port="0" to-layer="452" to-port="1" />
		<edge from-layer="452" from-port="2" to-layer="453" to-port="1" />
		<edge from-layer="453" from-port="2" to-layer="457" to-port="0" />
		<edge from-layer="453" from-port="2" to-layer="464" to-port="0" />
		<edge from-layer="454" from-port="0" to-layer="456" to-port="0" />
		<edge from-layer="454" from-port="0" to-layer="463" to-port="0" />
		<edge from-layer="455" from-port="0" to-layer="461" to-port="0" />
		<edge from-layer="455" from-port="0" to-layer="462" to-port="0" />
		<edge from-layer="456" from-port="1" to-layer="462" to-port="1" />
		<edge from-layer="457" from-port="1" to-layer="458" to-port="0" />
		<edge from-layer="458" from-port="1" to-layer="460" to-port="0" />
		<edge from-layer="459" from-port="0" to-layer="460" to-port="1" />
		<edge from-layer="460" from-port="2" to-layer="461" to-port="1" />
		<edge from-layer="461" from-port="2" to-layer="462" to-port="2" />
		<edge from-layer="462" from-port="3" to-layer="463" to-port="1" />
		<edge from-layer="463" from-port="2" to-layer="464" to-port="1" />
		<edge from-layer="464" from-port="2" to-layer="465" to-port="0" />
		<edge from-layer="465" from-port="1" to-layer="470" to-port="0" />
		<edge from-layer="466" from-port="0" to-layer="470" to-port="1" />
		<edge from-layer="467" from-port="0" to-layer="470" to-port="2" />
		<edge from-layer="468" from-port="0" to-layer="470" to-port="3" />
		<edge from-layer="469" from-port="0" to-layer="470" to-port="4" />
		<edge from-layer="470" from-port="5" to-layer="471" to-port="1" />
		<edge from-layer="471" from-port="2" to-layer="476" to-port="0" />
		<edge from-layer="472" from-port="0" to-layer="476" to-port="1" />
		<edge from-layer="473" from-port="0" to-layer="476" to-port="2" />
		<edge from-layer="474" from-port="0" to-layer="476" to-port="3" />
		<edge from-layer="475" from-port="0" to-layer="476" to-port="4" />
		<edge from-layer="476" from-port="5" to-layer="499" to-port="0" />
		<edge from-layer="477" from-port="0" to-layer="478" to-port="0" />
		<edge from-layer="478" from-port="1" to-layer="480" to-port="0" />
		<edge from-layer="479" from-port="0" to-layer="480" to-port="1" />
		<edge from-layer="480" from-port="2" to-layer="481" to-port="1" />
		<edge from-layer="481" from-port="2" to-layer="492" to-port="0" />
		<edge from-layer="481" from-port="2" to-layer="485" to-port="0" />
		<edge from-layer="482" from-port="0" to-layer="491" to-port="0" />
		<edge from-layer="482" from-port="0" to-layer="484" to-port="0" />
		<edge from-layer="483" from-port="0" to-layer="489" to-port="0" />
		<edge from-layer="483" from-port="0" to-layer="490" to-port="0" />
		<edge from-layer="484" from-port="1" to-layer="490" to-port="1" />
		<edge from-layer="485" from-port="1" to-layer="486" to-port="0" />
		<edge from-layer="486" from-port="1" to-layer="488" to-port="0" />
		<edge from-layer="487" from-port="0" to-layer="488" to-port="1" />
		<edge from-layer="488" from-port="2" to-layer="489" to-port="1" />
		<edge from-layer="489" from-port="2" to-layer="490" to-port="2" />
		<edge from-layer="490" from-port="3" to-layer="491" to-port="1" />
		<edge from-layer="491" from-port="2" to-layer="492" to-port="1" />
		<edge from-layer="492" from-port="2" to-layer="493" to-port="0" />
		<edge from-layer="493" from-port="1" to-layer="498" to-port="0" />
		<edge from-layer="494" from-port="0" to-layer="498" to-port="1" />
		<edge from-layer="495" from-port="0" to-layer="498" to-port="2" />
		<edge from-layer="496" from-port="0" to-layer="498" to-port="3" />
		<edge from-layer="497" from-port="0" to-layer="498" to-port="4" />
		<edge from-layer="498" from-port="5" to-layer="499" to-port="1" />
		<edge from-layer="499" from-port="2" to-layer="504" to-port="0" />
		<edge from-layer="500" from-port="0" to-layer="501" to-port="0" />
		<edge from-layer="501" from-port="1" to-layer="503" to-port="0" />
		<edge from-layer="502" from-port="0" to-layer="503" to-port="1" />
		<edge from-layer="503" from-port="2" to-layer="504" to-port="1" />
		<edge from-layer="504" from-port="2" to-layer="508" to-port="0" />
		<edge from-layer="504" from-port="2" to-layer="515" to-port="0" />
		<edge from-layer="505" from-port="0" to-layer="514" to-port="0" />
		<edge from-layer="505" from-port="0" to-layer="507" to-port="0" />
		<edge from-layer="506" from-port="0" to-layer="513" to-port="0" />
		<edge from-layer="506" from-port="0" to-layer="512" to-port="0" />
		<edge from-layer="507" from-port="1" to-layer="513" to-port="1" />
		<edge from-layer="508" from-port="1" to-layer="509" to-port="0" />
		<edge from-layer="509" from-port="1" to-layer="511" to-port="0" />
		<edge from-layer="510" from-port="0" to-layer="511" to-port="1" />
		<edge from-layer="511" from-port="2" to-layer="512" to-port="1" />
		<edge from-layer="512" from-port="2" to-layer="513" to-port="2" />
		<edge from-layer="513" from-port="3" to-layer="514" to-port="1" />
		<edge from-layer="514" from-port="2" to-layer="515" to-port="1" />
		<edge from-layer="515" from-port="2" to-layer="516" to-port="0" />
		<edge from-layer="516" from-port="1" to-layer="521" to-port="0" />
		<edge from-layer="517" from-port="0" to-layer="521" to-port="1" />
		<edge from-layer="518" from-port="0" to-layer="521" to-port="2" />
		<edge from-layer="519" from-port="0" to-layer="521" to-port="3" />
		<edge from-layer="520" from-port="0" to-layer="521" to-port="4" />
		<edge from-layer="521" from-port="5" to-layer="522" to-port="2" />
		<edge from-layer="522" from-port="3" to-layer="527" to-port="0" />
		<edge from-layer="523" from-port="0" to-layer="524" to-port="0" />
		<edge from-layer="524" from-port="1" to-layer="526" to-port="0" />
		<edge from-layer="525" from-port="0" to-layer="526" to-port="1" />
		<edge from-layer="526" from-port="2" to-layer="527" to-port="1" />
		<edge from-layer="527" from-port="2" to-layer="538" to-port="0" />
		<edge from-layer="527" from-port="2" to-layer="531" to-port="0" />
		<edge from-layer="528" from-port="0" to-layer="530" to-port="0" />
		<edge from-layer="528" from-port="0" to-layer="537" to-port="0" />
		<edge from-layer="529" from-port="0" to-layer="535" to-port="0" />
		<edge from-layer="529" from-port="0" to-layer="536" to-port="0" />
		<edge from-layer="530" from-port="1" to-layer="536" to-port="1" />
		<edge from-layer="531" from-port="1" to-layer="532" to-port="0" />
		<edge from-layer="532" from-port="1" to-layer="534" to-port="0" />
		<edge from-layer="533" from-port="0" to-layer="534" to-port="1" />
		<edge from-layer="534" from-port="2" to-layer="535" to-port="1" />
		<edge from-layer="535" from-port="2" to-layer="536" to-port="2" />
		<edge from-layer="536" from-port="3" to-layer="537" to-port="1" />
		<edge from-layer="537" from-port="2" to-layer="538" to-port="1" />
		<edge from-layer="538" from-port="2" to-layer="539" to-port="0" />
		<edge from-layer="539" from-port="1" to-layer="544" to-port="0" />
		<edge from-layer="540" from-port="0" to-layer="544" to-port="1" />
		<edge from-layer="541" from-port="0" to-layer="544" to-port="2" />
		<edge from-layer="542" from-port="0" to-layer="544" to-port="3" />
		<edge from-layer="543" from-port="0" to-layer="544" to-port="4" />
		<edge from-layer="544" from-port="5" to-layer="896" to-port="1" />
		<edge from-layer="544" from-port="5" to-layer="549" to-port="0" />
		<edge from-layer="545" from-port="0" to-layer="546" to-port="0" />
		<edge from-layer="546" from-port="1" to-layer="548" to-port="0" />
		<edge from-layer="547" from-port="0" to-layer="548" to-port="1" />
		<edge from-layer="548" from-port="2" to-layer="549" to-port="1" />
		<edge from-layer="549" from-port="2" to-layer="553" to-port="0" />
		<edge from-layer="549" from-port="2" to-layer="560" to-port="0" />
		<edge from-layer="550" from-port="0" to-layer="552" to-port="0" />
		<edge from-layer="550" from-port="0" to-layer="559" to-port="0" />
		<edge from-layer="551" from-port="0" to-layer="558" to-port="0" />
		<edge from-layer="551" from-port="0" to-layer="557" to-port="0" />
		<edge from-layer="552" from-port="1" to-layer="558" to-port="1" />
		<edge from-layer="553" from-port="1" to-layer="554" to-port="0" />
		<edge from-layer="554" from-port="1" to-layer="556" to-port="0" />
		<edge from-layer="555" from-port="0" to-layer="556" to-port="1" />
		<edge from-layer="556" from-port="2" to-layer="557" to-port="1" />
		<edge from-layer="557" from-port="2" to-layer="558" to-port="2" />
		<edge from-layer="558" from-port="3" to-layer="559" to-port="1" />
		<edge from-layer="559" from-port="2" to-layer="560" to-port="1" />
		<edge from-layer="560" from-port="2" to-layer="561" to-port="0" />
		<edge from-layer="561" from-port="1" to-layer="566" to-port="0" />
		<edge from-layer="562" from-port="0" to-layer="566" to-port="1" />
		<edge from-layer="563" from-port="0" to-layer="566" to-port="2" />
		<edge from-layer="564" from-port="0" to-layer="566" to-port="3" />
		<edge from-layer="565" from-port="0" to-layer="566" to-port="4" />
		<edge from-layer="566" from-port="5" to-layer="571" to-port="0" />
		<edge from-layer="567" from-port="0" to-layer="568" to-port="0" />
		<edge from-layer="568" from-port="1" to-layer="570" to-port="0" />
		<edge from-layer="569" from-port="0" to-layer="570" to-port="1" />
		<edge from-layer="570" from-port="2" to-layer="571" to-port="1" />
		<edge from-layer="571" from-port="2" to-layer="575" to-port="0" />
		<edge from-layer="571" from-port="2" to-layer="582" to-port="0" />
		<edge from-layer="572" from-port="0" to-layer="574" to-port="0" />
		<edge from-layer="572" from-port="0" to-layer="581" to-port="0" />
		<edge from-layer="573" from-port="0" to-layer="579" to-port="0" />
		<edge from-layer="573" from-port="0" to-layer="580" to-port="0" />
		<edge from-layer="574" from-port="1" to-layer="580" to-port="1" />
		<edge from-layer="575" from-port="1" to-layer="576" to-port="0" />
		<edge from-layer="576" from-port="1" to-layer="578" to-port="0" />
		<edge from-layer="577" from-port="0" to-layer="578" to-port="1" />
		<edge from-layer="578" from-port="2" to-layer="579" to-port="1" />
		<edge from-layer="579" from-port="2" to-layer="580" to-port="2" />
		<edge from-layer="580" from-port="3" to-layer="581" to-port="1" />
		<edge from-layer="581" from-port="2" to-layer="582" to-port="1" />
		<edge from-layer="582" from-port="2" to-layer="583" to-port="0" />
		<edge from-layer="583" from-port="1" to-layer="587" to-port="0" />
		<edge from-layer="583" from-port="1" to-layer="597" to-port="0" />
		<edge from-layer="584" from-port="0" to-layer="586" to-port="0" />
		<edge from-layer="585" from-port="1" to-layer="586" to-port="1" />
		<edge from-layer="586" from-port="2" to-layer="587" to-port="3" />
		<edge from-layer="587" from-port="5" to-layer="592" to-port="0" />
		<edge from-layer="588" from-port="0" to-layer="592" to-port="1" />
		<edge from-layer="589" from-port="0" to-layer="592" to-port="2" />
		<edge from-layer="590" from-port="0" to-layer="592" to-port="3" />
		<edge from-layer="591" from-port="0" to-layer="592" to-port="4" />
		<edge from-layer="592" from-port="5" to-layer="770" to-port="0" />
		<edge from-layer="593" from-port="0" to-layer="597" to-port="2" />
		<edge from-layer="594" from-port="0" to-layer="596" to-port="0" />
		<edge from-layer="595" from-port="1" to-layer="596" to-port="1" />
		<edge from-layer="596" from-port="2" to-layer="597" to-port="3" />
		<edge from-layer="597" from-port="5" to-layer="602" to-port="0" />
		<edge from-layer="598" from-port="0" to-layer="602" to-port="1" />
		<edge from-layer="599" from-port="0" to-layer="602" to-port="2" />
		<edge from-layer="600" from-port="0" to-layer="602" to-port="3" />
		<edge from-layer="601" from-port="0" to-layer="602" to-port="4" />
		<edge from-layer="602" from-port="5" to-layer="729" to-port="0" />
		<edge from-layer="602" from-port="5" to-layer="770" to-port="1" />
		<edge from-layer="602" from-port="5" to-layer="607" to-port="0" />
		<edge from-layer="603" from-port="0" to-layer="604" to-port="0" />
		<edge from-layer="604" from-port="1" to-layer="606" to-port="0" />
		<edge from-layer="605" from-port="0" to-layer="606" to-port="1" />
		<edge from-layer="606" from-port="2" to-layer="607" to-port="1" />
		<edge from-layer="607" from-port="2" to-layer="618" to-port="0" />
		<edge from-layer="607" from-port="2" to-layer="611" to-port="0" />
		<edge from-layer="608" from-port="0" to-layer="617" to-port="0" />
		<edge from-layer="608" from-port="0" to-layer="610" to-port="0" />
		<edge from-layer="609" from-port="0" to-layer="616" to-port="0" />
		<edge from-layer="609" from-port="0" to-layer="615" to-port="0" />
		<edge from-layer="610" from-port="1" to-layer="616" to-port="1" />
		<edge from-layer="611" from-port="1" to-layer="612" to-port="0" />
		<edge from-layer="612" from-port="1" to-layer="614" to-port="0" />
		<edge from-layer="613" from-port="0" to-layer="614" to-port="1" />
		<edge from-layer="614" from-port="2" to-layer="615" to-port="1" />
		<edge from-layer="615" from-port="2" to-layer="616" to-port="2" />
		<edge from-layer="616" from-port="3" to-layer="617" to-port="1" />
		<edge from-layer="617" from-port="2" to-layer="618" to-port="1" />
		<edge from-layer="618" from-port="2" to-layer="619" to-port="0" />
		<edge from-layer="619" from-port="1" to-layer="624" to-port="0" />
		<edge from-layer="620" from-port="0" to-layer="624" to-port="1" />
		<edge from-layer="621" from-port="0" to-layer="624" to-port="2" />
		<edge from-layer="622" from-port="0" to-layer="624" to-port="3" />
		<edge from-layer="623" from-port="0" to-layer="624" to-port="4" />
		<edge from-layer="624" from-port="5" to-layer="669" to-port="0" />
		<edge from-layer="624" from-port="5" to-layer="629" to-port="0" />
		<edge from-layer="625" from-port="0" to-layer="626" to-port="0" />
		<edge from-layer="626" from-port="1" to-layer="628" to-port="0" />
		<edge from-layer="627" from-port="0" to-layer="628" to-port="1" />
		<edge from-layer="628" from-port="2" to-layer="629" to-port="1" />
		<edge from-layer="629" from-port="2" to-layer="640" to-port="0" />
		<edge from-layer="629" from-port="2" to-layer="633" to-port="0" />
		<edge from-layer="630" from-port="0" to-layer="632" to-port="0" />
		<edge from-layer="630" from-port="0" to-layer="639" to-port="0" />
		<edge from-layer="631" from-port="0" to-layer="637" to-port="0" />
		<edge from-layer="631" from-port="0" to-layer="638" to-port="0" />
		<edge from-layer="632" from-port="1" to-layer="638" to-port="1" />
		<edge from-layer="633" from-port="1" to-layer="634" to-port="0" />
		<edge from-layer="634" from-port="1" to-layer="636" to-port="0" />
		<edge from-layer="635" from-port="0" to-layer="636" to-port="1" />
		<edge from-layer="636" from-port="2" to-layer="637" to-port="1" />
		<edge from-layer="637" from-port="2" to-layer="638" to-port="2" />
		<edge from-layer="638" from-port="3" to-layer="639" to-port="1" />
		<edge from-layer="639" from-port="2" to-layer="640" to-port="1" />
		<edge from-layer="640" from-port="2" to-layer="641" to-port="0" />
		<edge from-layer="641" from-port="1" to-layer="646" to-port="0" />
		<edge from-layer="642" from-port="0" to-layer="646" to-port="1" />
		<edge from-layer="643" from-port="0" to-layer="646" to-port="2" />
		<edge from-layer="644" from-port="0" to-layer="646" to-port="3" />
		<edge from-layer="645" from-port="0" to-layer="646" to-port="4" />
		<edge from-layer="646" from-port="5" to-layer="651" to-port="0" />
		<edge from-layer="647" from-port="0" to-layer="648" to-port="0" />
		<edge from-layer="648" from-port="1" to-layer="650" to-port="0" />
		<edge from-layer="649" from-port="0" to-layer="650" to-port="1" />
		<edge from-layer="650" from-port="2" to-layer="651" to-port="1" />
		<edge from-layer="651" from-port="2" to-layer="662" to-port="0" />
		<edge from-layer="651" from-port="2" to-layer="655" to-port="0" />
		<edge from-layer="652" from-port="0" to-layer="661" to-port="0" />
		<edge from-layer="652" from-port="0" to-layer="654" to-port="0" />
		<edge from-layer="653" from-port="0" to-layer="659" to-port="0" />
		<edge from-layer="653" from-port="0" to-layer="660" to-port="0" />
		<edge from-layer="654" from-port="1" to-layer="660" to-port="1" />
		<edge from-layer="655" from-port="1" to-layer="656" to-port="0" />
		<edge from-layer="656" from-port="1" to-layer="658" to-port="0" />
		<edge from-layer="657" from-port="0" to-layer="658" to-port="1" />
		<edge from-layer="658" from-port="2" to-layer="659" to-port="1" />
		<edge from-layer="659" from-port="2" to-layer="660" to-port="2" />
		<edge from-layer="660" from-port="3" to-layer="661" to-port="1" />
		<edge from-layer="661" from-port="2" to-layer="662" to-port="1" />
		<edge from-layer="662" from-port="2" to-layer="663" to-port="0" />
		<edge from-layer="663" from-port="1" to-layer="668" to-port="0" />
		<edge from-layer="664" from-port="0" to-layer="668" to-port="1" />
		<edge from-layer="665" from-port="0" to-layer="668" to-port="2" />
		<edge from-layer="666" from-port="0" to-layer="668" to-port="3" />
		<edge from-layer="667" from-port="0" to-layer="668" to-port="4" />
		<edge from-layer="668" from-port="5" to-layer="669" to-port="1" />
		<edge from-layer="669" from-port="2" to-layer="674" to-port="0" />
		<edge from-layer="670" from-port="0" to-layer="674" to-port="1" />
		<edge from-layer="671" from-port="0" to-layer="674" to-port="2" />
		<edge from-layer="672" from-port="0" to-layer="674" to-port="3" />
		<edge from-layer="673" from-port="0" to-layer="674" to-port="4" />
		<edge from-layer="674" from-port="5" to-layer="679" to-port="0" />
		<edge from-layer="674" from-port="5" to-layer="719" to-port="0" />
		<edge from-layer="675" from-port="0" to-layer="676" to-port="0" />
		<edge from-layer="676" from-port="1" to-layer="678" to-port="0" />
		<edge from-layer="677" from-port="0" to-layer="678" to-port="1" />
		<edge from-layer="678" from-port="2" to-layer="679" to-port="1" />
		<edge from-layer="679" from-port="2" to-layer="683" to-port="0" />
		<edge from-layer="679" from-port="2" to-layer="690" to-port="0" />
		<edge from-layer="680" from-port="0" to-layer="682" to-port="0" />
		<edge from-layer="680" from-port="0" to-layer="689" to-port="0" />
		<edge from-layer="681" from-port="0" to-layer="687" to-port="0" />
		<edge from-layer="681" from-port="0" to-layer="688" to-port="0" />
		<edge from-layer="682" from-port="1" to-layer="688" to-port="1" />
		<edge from-layer="683" from-port="1" to-layer="684" to-port="0" />
		<edge from-layer="684" from-port="1" to-layer="686" to-port="0" />
		<edge from-layer="685" from-port="0" to-layer="686" to-port="1" />
		<edge from-layer="686" from-port="2" to-layer="687" to-port="1" />
		<edge from-layer="687" from-port="2" to-layer="688" to-port="2" />
		<edge from-layer="688" from-port="3" to-layer="689" to-port="1" />
		<edge from-layer="689" from-port="2" to-layer="690" to-port="1" />
		<edge from-layer="690" from-port="2" to-layer="691" to-port="0" />
		<edge from-layer="691" from-port="1" to-layer="696" to-port="0" />
		<edge from-layer="692" from-port="0" to-layer="696" to-port="1" />
		<edge from-layer="693" from-port="0" to-layer="696" to-port="2" />
		<edge from-layer="694" from-port="0" to-layer="696" to-port="3" />
		<edge from-layer="695" from-port="0" to-layer="696" to-port="4" />
		<edge from-layer="696" from-port="5" to-layer="701" to-port="0" />
		<edge from-layer="697" from-port="0" to-layer="698" to-port="0" />
		<edge from-layer="698" from-port="1" to-layer="700" to-port="0" />
		<edge from-layer="699" from-port="0" to-layer="700" to-port="1" />
		<edge from-layer="700" from-port="2" to-layer="701" to-port="1" />
		<edge from-layer="701" from-port="2" to-layer="705" to-port="0" />
		<edge from-layer="701" from-port="2" to-layer="712" to-port="0" />
		<edge from-layer="702" from-port="0" to-layer="704" to-port="0" />
		<edge from-layer="702" from-port="0" to-layer="711" to-port="0" />
		<edge from-layer="703" from-port="0" to-layer="710" to-port="0" />
		<edge from-layer="703" from-port="0" to-layer="709" to-port="0" />
		<edge from-layer="704" from-port="1" to-layer="710" to-port="1" />
		<edge from-layer="705" from-port="1" to-layer="706" to-port="0" />
		<edge from-layer="706" from-port="1" to-layer="708" to-port="0" />
		<edge from-layer="707" from-port="0" to-layer="708" to-port="1" />
		<edge from-layer="708" from-port="2" to-layer="709" to-port="1" />
		<edge from-layer="709" from-port="2" to-layer="710" to-port="2" />
		<edge from-layer="710" from-port="3" to-layer="711" to-port="1" />
		<edge from-layer="711" from-port="2" to-layer="712" to-port="1" />
		<edge from-layer="712" from-port="2" to-layer="713" to-port="0" />
		<edge from-layer="713" from-port="1" to-layer="718" to-port="0" />
		<edge from-layer="714" from-port="0" to-layer="718" to-port="1" />
		<edge from-layer="715" from-port="0" to-layer="718" to-port="2" />
		<edge from-layer="716" from-port="0" to-layer="718" to-port="3" />
		<edge from-layer="717" from-port="0" to-layer="718" to-port="4" />
		<edge from-layer="718" from-port="5" to-layer="719" to-port="1" />
		<edge from-layer="719" from-port="2" to-layer="724" to-port="0" />
		<edge from-layer="720" from-port="0" to-layer="724" to-port="1" />
		<edge from-layer="721" from-port="0" to-layer="724" to-port="2" />
		<edge from-layer="722" from-port="0" to-layer="724" to-port="3" />
		<edge from-layer="723" from-port="0" to-layer="724" to-port="4" />
		<edge from-layer="724" from-port="5" to-layer="747" to-port="0" />
		<edge from-layer="725" from-port="0" to-layer="726" to-port="0" />
		<edge from-layer="726" from-port="1" to-layer="728" to-port="0" />
		<edge from-layer="727" from-port="0" to-layer="728" to-port="1" />
		<edge from-layer="728" from-port="2" to-layer="729" to-port="1" />
		<edge from-layer="729" from-port="2" to-layer="733" to-port="0" />
		<edge from-layer="729" from-port="2" to-layer="740" to-port="0" />
		<edge from-layer="730" from-port="0" to-layer="732" to-port="0" />
		<edge from-layer="730" from-port="0" to-layer="739" to-port="0" />
		<edge from-layer="731" from-port="0" to-layer="737" to-port="0" />
		<edge from-layer="731" from-port="0" to-layer="738" to-port="0" />
		<edge from-layer="732" from-port="1" to-layer="738" to-port="1" />
		<edge from-layer="733" from-port="1" to-layer="734" to-port="0" />
		<edge from-layer="734" from-port="1" to-layer="736" to-port="0" />
		<edge from-layer="735" from-port="0" to-layer="736" to-port="1" />
		<edge from-layer="736" from-port="2" to-layer="737" to-port="1" />
		<edge from-layer="737" from-port="2" to-layer="738" to-port="2" />
		<edge from-layer="738" from-port="3" to-layer="739" to-port="1" />
		<edge from-layer="739" from-port="2" to-layer="740" to-port="1" />
		<edge from-layer="740" from-port="2" to-layer="741" to-port="0" />
		<edge from-layer="741" from-port="1" to-layer="746" to-port="0" />
		<edge from-layer="742" from-port="0" to-layer="746" to-port="1" />
		<edge from-layer="743" from-port="0" to-layer="746" to-port="2" />
		<edge from-layer="744" from-port="0" to-layer="746" to-port="3" />
		<edge from-layer="745" from-port="0" to-layer="746" to-port="4" />
		<edge from-layer="746" from-port="5" to-layer="747" to-port="1" />
		<edge from-layer="747" from-port="2" to-layer="752" to-port="0" />
		<edge from-layer="748" from-port="0" to-layer="749" to-port="0" />
		<edge from-layer="749" from-port="1" to-layer="751" to-port="0" />
		<edge from-layer="750" from-port="0" to-layer="751" to-port="1" />
		<edge from-layer="751" from-port="2" to-layer="752" to-port="1" />
		<edge from-layer="752" from-port="2" to-layer="756" to-port="0" />
		<edge from-layer="752" from-port="2" to-layer="763" to-port="0" />
		<edge from-layer="753" from-port="0" to-layer="762" to-port="0" />
		<edge from-layer="753" from-port="0" to-layer="755" to-port="0" />
		<edge from-layer="754" from-port="0" to-layer="760" to-port="0" />
		<edge from-layer="754" from-port="0" to-layer="761" to-port="0" />
		<edge from-layer="755" from-port="1" to-layer="761" to-port="1" />
		<edge from-layer="756" from-port="1" to-layer="757" to-port="0" />
		<edge from-layer="757" from-port="1" to-layer="759" to-port="0" />
		<edge from-layer="758" from-port="0" to-layer="759" to-port="1" />
		<edge from-layer="759" from-port="2" to-layer="760" to-port="1" />
		<edge from-layer="760" from-port="2" to-layer="761" to-port="2" />
		<edge from-layer="761" from-port="3" to-layer="762" to-port="1" />
		<edge from-layer="762" from-port="2" to-layer="763" to-port="1" />
		<edge from-layer="763" from-port="2" to-layer="764" to-port="0" />
		<edge from-layer="764" from-port="1" to-layer="769" to-port="0" />
		<edge from-layer="765" from-port="0" to-layer="769" to-port="1" />
		<edge from-layer="766" from-port="0" to-layer="769" to-port="2" />
		<edge from-layer="767" from-port="0" to-layer="769" to-port="3" />
		<edge from-layer="768" from-port="0" to-layer="769" to-port="4" />
		<edge from-layer="769" from-port="5" to-layer="770" to-port="2" />
		<edge from-layer="770" from-port="3" to-layer="775" to-port="0" />
		<edge from-layer="771" from-port="0" to-layer="772" to-port="0" />
		<edge from-layer="772" from-port="1" to-layer="774" to-port="0" />
		<edge from-layer="773" from-port="0" to-layer="774" to-port="1" />
		<edge from-layer="774" from-port="2" to-layer="775" to-port="1" />
		<edge from-layer="775" from-port="2" to-layer="786" to-port="0" />
		<edge from-layer="775" from-port="2" to-layer="779" to-port="0" />
		<edge from-layer="776" from-port="0" to-layer="778" to-port="0" />
		<edge from-layer="776" from-port="0" to-layer="785" to-port="0" />
		<edge from-layer="777" from-port="0" to-layer="783" to-port="0" />
		<edge from-layer="777" from-port="0" to-layer="784" to-port="0" />
		<edge from-layer="778" from-port="1" to-layer="784" to-port="1" />
		<edge from-layer="779" from-port="1" to-layer="780" to-port="0" />
		<edge from-layer="780" from-port="1" to-layer="782" to-port="0" />
		<edge from-layer="781" from-port="0" to-layer="782" to-port="1" />
		<edge from-layer="782" from-port="2" to-layer="783" to-port="1" />
		<edge from-layer="783" from-port="2" to-layer="784" to-port="2" />
		<edge from-layer="784" from-port="3" to-layer="785" to-port="1" />
		<edge from-layer="785" from-port="2" to-layer="786" to-port="1" />
		<edge from-layer="786" from-port="2" to-layer="787" to-port="0" />
		<edge from-layer="787" from-port="1" to-layer="792" to-port="0" />
		<edge from-layer="788" from-port="0" to-layer="792" to-port="1" />
		<edge from-layer="789" from-port="0" to-layer="792" to-port="2" />
		<edge from-layer="790" from-port="0" to-layer="792" to-port="3" />
		<edge from-layer="791" from-port="0" to-layer="792" to-port="4" />
		<edge from-layer="792" from-port="5" to-layer="797" to-port="0" />
		<edge from-layer="793" from-port="0" to-layer="794" to-port="0" />
		<edge from-layer="794" from-port="1" to-layer="796" to-port="0" />
		<edge from-layer="795" from-port="0" to-layer="796" to-port="1" />
		<edge from-layer="796" from-port="2" to-layer="797" to-port="1" />
		<edge from-layer="797" from-port="2" to-layer="801" to-port="0" />
		<edge from-layer="797" from-port="2" to-layer="808" to-port="0" />
		<edge from-layer="798" from-port="0" to-layer="800" to-port="0" />
		<edge from-layer="798" from-port="0" to-layer="807" to-port="0" />
		<edge from-layer="799" from-port="0" to-layer="806" to-port="0" />
		<edge from-layer="799" from-port="0" to-layer="805" to-port="0" />
		<edge from-layer="800" from-port="1" to-layer="806" to-port="1" />
		<edge from-layer="801" from-port="1" to-layer="802" to-port="0" />
		<edge from-layer="802" from-port="1" to-layer="804" to-port="0" />
		<edge from-layer="803" from-port="0" to-layer="804" to-port="1" />
		<edge from-layer="804" from-port="2" to-layer="805" to-port="1" />
		<edge from-layer="805" from-port="2" to-layer="806" to-port="2" />
		<edge from-layer="806" from-port="3" to-layer="807" to-port="1" />
		<edge from-layer="807" from-port="2" to-layer="808" to-port="1" />
		<edge from-layer="808" from-port="2" to-layer="809" to-port="0" />
		<edge from-layer="809" from-port="1" to-layer="814" to-port="0" />
		<edge from-layer="810" from-port="0" to-layer="814" to-port="1" />
		<edge from-layer="811" from-port="0" to-layer="814" to-port="2" />
		<edge from-layer="812" from-port="0" to-layer="814" to-port="3" />
		<edge from-layer="813" from-port="0" to-layer="814" to-port="4" />
		<edge from-layer="814" from-port="5" to-layer="815" to-port="0" />
		<edge from-layer="814" from-port="5" to-layer="818" to-port="0" />
		<edge from-layer="815" from-port="1" to-layer="816" to-port="0" />
		<edge from-layer="815" from-port="1" to-layer="818" to-port="1" />
		<edge from-layer="816" from-port="1" to-layer="818" to-port="2" />
		<edge from-layer="816" from-port="1" to-layer="817" to-port="0" />
		<edge from-layer="817" from-port="1" to-layer="818" to-port="3" />
		<edge from-layer="818" from-port="4" to-layer="823" to-port="0" />
		<edge from-layer="819" from-port="0" to-layer="820" to-port="0" />
		<edge from-layer="820" from-port="1" to-layer="822" to-port="0" />
		<edge from-layer="821" from-port="0" to-layer="822" to-port="1" />
		<edge from-layer="822" from-port="2" to-layer="823" to-port="1" />
		<edge from-layer="823" from-port="2" to-layer="834" to-port="0" />
		<edge from-layer="823" from-port="2" to-layer="827" to-port="0" />
		<edge from-layer="824" from-port="0" to-layer="833" to-port="0" />
		<edge from-layer="824" from-port="0" to-layer="826" to-port="0" />
		<edge from-layer="825" from-port="0" to-layer="832" to-port="0" />
		<edge from-layer="825" from-port="0" to-layer="831" to-port="0" />
		<edge from-layer="826" from-port="1" to-layer="832" to-port="1" />
		<edge from-layer="827" from-port="1" to-layer="828" to-port="0" />
		<edge from-layer="828" from-port="1" to-layer="830" to-port="0" />
		<edge from-layer="829" from-port="0" to-layer="830" to-port="1" />
		<edge from-layer="830" from-port="2" to-layer="831" to-port="1" />
		<edge from-layer="831" from-port="2" to-layer="832" to-port="2" />
		<edge from-layer="832" from-port="3" to-layer="833" to-port="1" />
		<edge from-layer="833" from-port="2" to-layer="834" to-port="1" />
		<edge from-layer="834" from-port="2" to-layer="835" to-port="0" />
		<edge from-layer="835" from-port="1" to-layer="840" to-port="0" />
		<edge from-layer="836" from-port="0" to-layer="840" to-port="1" />
		<edge from-layer="837" from-port="0" to-layer="840" to-port="2" />
		<edge from-layer="838" from-port="0" to-layer="840" to-port="3" />
		<edge from-layer="839" from-port="0" to-layer="840" to-port="4" />
		<edge from-layer="840" from-port="5" to-layer="845" to-port="0" />
		<edge from-layer="841" from-port="0" to-layer="842" to-port="0" />
		<edge from-layer="842" from-port="1" to-layer="844" to-port="0" />
		<edge from-layer="843" from-port="0" to-layer="844" to-port="1" />
		<edge from-layer="844" from-port="2" to-layer="845" to-port="1" />
		<edge from-layer="845" from-port="2" to-layer="856" to-port="0" />
		<edge from-layer="845" from-port="2" to-layer="849" to-port="0" />
		<edge from-layer="846" from-port="0" to-layer="855" to-port="0" />
		<edge from-layer="846" from-port="0" to-layer="848" to-port="0" />
		<edge from-layer="847" from-port="0" to-layer="853" to-port="0" />
		<edge from-layer="847" from-port="0" to-layer="854" to-port="0" />
		<edge from-layer="848" from-port="1" to-layer="854" to-port="1" />
		<edge from-layer="849" from-port="1" to-layer="850" to-port="0" />
		<edge from-layer="850" from-port="1" to-layer="852" to-port="0" />
		<edge from-layer="851" from-port="0" to-layer="852" to-port="1" />
		<edge from-layer="852" from-port="2" to-layer="853" to-port="1" />
		<edge from-layer="853" from-port="2" to-layer="854" to-port="2" />
		<edge from-layer="854" from-port="3" to-layer="855" to-port="1" />
		<edge from-layer="855" from-port="2" to-layer="856" to-port="1" />
		<edge from-layer="856" from-port="2" to-layer="857" to-port="0" />
		<edge from-layer="857" from-port="1" to-layer="862" to-port="0" />
		<edge from-layer="858" from-port="0" to-layer="862" to-port="1" />
		<edge from-layer="859" from-port="0" to-layer="862" to-port="2" />
		<edge from-layer="860" from-port="0" to-layer="862" to-port="3" />
		<edge from-layer="861" from-port="0" to-layer="862" to-port="4" />
		<edge from-layer="862" from-port="5" to-layer="865" to-port="0" />
		<edge from-layer="863" from-port="0" to-layer="865" to-port="1" />
		<edge from-layer="864" from-port="0" to-layer="865" to-port="2" />
		<edge from-layer="865" from-port="3" to-layer="866" to-port="0" />
		<edge from-layer="865" from-port="4" to-layer="866" to-port="1" />
		<edge from-layer="866" from-port="2" to-layer="871" to-port="0" />
		<edge from-layer="867" from-port="0" to-layer="868" to-port="0" />
		<edge from-layer="868" from-port="1" to-layer="870" to-port="0" />
		<edge from-layer="869" from-port="0" to-layer="870" to-port="1" />
		<edge from-layer="870" from-port="2" to-layer="871" to-port="1" />
		<edge from-layer="871" from-port="2" to-layer="882" to-port="0" />
		<edge from-layer="871" from-port="2" to-layer="875" to-port="0" />
		<edge from-layer="872" from-port="0" to-layer="874" to-port="0" />
		<edge from-layer="872" from-port="0" to-layer="881" to-port="0" />
		<edge from-layer="873" from-port="0" to-layer="879" to-port="0" />
		<edge from-layer="873" from-port="0" to-layer="880" to-port="0" />
		<edge from-layer="874" from-port="1" to-layer="880" to-port="1" />
		<edge from-layer="875" from-port="1" to-layer="876" to-port="0" />
		<edge from-layer="876" from-port="1" to-layer="878" to-port="0" />
		<edge from-layer="877" from-port="0" to-layer="878" to-port="1" />
		<edge from-layer="878" from-port="2" to-layer="879" to-port="1" />
		<edge from-layer="879" from-port="2" to-layer="880" to-port="2" />
		<edge from-layer="880" from-port="3" to-layer="881" to-port="1" />
		<edge from-layer="881" from-port="2" to-layer="882" to-port="1" />
		<edge from-layer="882" from-port="2" to-layer="883" to-port="0" />
		<edge from-layer="883" from-port="1" to-layer="888" to-port="0" />
		<edge from-layer="884" from-port="0" to-layer="888" to-port="1" />
		<edge from-layer="885" from-port="0" to-layer="888" to-port="2" />
		<edge from-layer="886" from-port="0" to-layer="888" to-port="3" />
		<edge from-layer="887" from-port="0" to-layer="888" to-port="4" />
		<edge from-layer="888" from-port="5" to-layer="1275" to-port="1" />
		<edge from-layer="888" from-port="5" to-layer="890" to-port="0" />
		<edge from-layer="889" from-port="0" to-layer="890" to-port="1" />
		<edge from-layer="889" from-port="0" to-layer="1007" to-port="1" />
		<edge from-layer="890" from-port="2" to-layer="895" to-port="0" />
		<edge from-layer="891" from-port="0" to-layer="895" to-port="1" />
		<edge from-layer="892" from-port="0" to-layer="895" to-port="2" />
		<edge from-layer="893" from-port="0" to-layer="895" to-port="3" />
		<edge from-layer="894" from-port="0" to-layer="895" to-port="4" />
		<edge from-layer="895" from-port="5" to-layer="896" to-port="0" />
		<edge from-layer="896" from-port="2" to-layer="901" to-port="0" />
		<edge from-layer="897" from-port="0" to-layer="898" to-port="0" />
		<edge from-layer="898" from-port="1" to-layer="900" to-port="0" />
		<edge from-layer="899" from-port="0" to-layer="900" to-port="1" />
		<edge from-layer="900" from-port="2" to-layer="901" to-port="1" />
		<edge from-layer="901" from-port="2" to-layer="912" to-port="0" />
		<edge from-layer="901" from-port="2" to-layer="905" to-port="0" />
		<edge from-layer="902" from-port="0" to-layer="904" to-port="0" />
		<edge from-layer="902" from-port="0" to-layer="911" to-port="0" />
		<edge from-layer="903" from-port="0" to-layer="910" to-port="0" />
		<edge from-layer="903" from-port="0" to-layer="909" to-port="0" />
		<edge from-layer="904" from-port="1" to-layer="910" to-port="1" />
		<edge from-layer="905" from-port="1" to-layer="906" to-port="0" />
		<edge from-layer="906" from-port="1" to-layer="908" to-port="0" />
		<edge from-layer="907" from-port="0" to-layer="908" to-port="1" />
		<edge from-layer="908" from-port="2" to-layer="909" to-port="1" />
		<edge from-layer="909" from-port="2" to-layer="910" to-port="2" />
		<edge from-layer="910" from-port="3" to-layer="911" to-port="1" />
		<edge from-layer="911" from-port="2" to-layer="912" to-port="1" />
		<edge from-layer="912" from-port="2" to-layer="913" to-port="0" />
		<edge from-layer="913" from-port="1" to-layer="928" to-port="0" />
		<edge from-layer="913" from-port="1" to-layer="918" to-port="0" />
		<edge from-layer="914" from-port="0" to-layer="928" to-port="1" />
		<edge from-layer="914" from-port="0" to-layer="918" to-port="2" />
		<edge from-layer="914" from-port="0" to-layer="926" to-port="0" />
		<edge from-layer="915" from-port="0" to-layer="917" to-port="0" />
		<edge from-layer="916" from-port="1" to-layer="917" to-port="1" />
		<edge from-layer="917" from-port="2" to-layer="918" to-port="3" />
		<edge from-layer="918" from-port="5" to-layer="923" to-port="0" />
		<edge from-layer="919" from-port="0" to-layer="923" to-port="1" />
		<edge from-layer="920" from-port="0" to-layer="923" to-port="2" />
		<edge from-layer="921" from-port="0" to-layer="923" to-port="3" />
		<edge from-layer="922" from-port="0" to-layer="923" to-port="4" />
		<edge from-layer="923" from-port="5" to-layer="984" to-port="0" />
		<edge from-layer="924" from-port="0" to-layer="928" to-port="2" />
		<edge from-layer="925" from-port="0" to-layer="927" to-port="0" />
		<edge from-layer="926" from-port="1" to-layer="927" to-port="1" />
		<edge from-layer="927" from-port="2" to-layer="928" to-port="3" />
		<edge from-layer="928" from-port="5" to-layer="933" to-port="0" />
		<edge from-layer="929" from-port="0" to-layer="933" to-port="1" />
		<edge from-layer="930" from-port="0" to-layer="933" to-port="2" />
		<edge from-layer="931" from-port="0" to-layer="933" to-port="3" />
		<edge from-layer="932" from-port="0" to-layer="933" to-port="4" />
		<edge from-layer="933" from-port="5" to-layer="984" to-port="1" />
		<edge from-layer="933" from-port="5" to-layer="978" to-port="0" />
		<edge from-layer="933" from-port="5" to-layer="938" to-port="0" />
		<edge from-layer="934" from-port="0" to-layer="935" to-port="0" />
		<edge from-layer="935" from-port="1" to-layer="937" to-port="0" />
		<edge from-layer="936" from-port="0" to-layer="937" to-port="1" />
		<edge from-layer="937" from-port="2" to-layer="938" to-port="1" />
		<edge from-layer="938" from-port="2" to-layer="949" to-port="0" />
		<edge from-layer="938" from-port="2" to-layer="942" to-port="0" />
		<edge from-layer="939" from-port="0" to-layer="948" to-port="0" />
		<edge from-layer="939" from-port="0" to-layer="941" to-port="0" />
		<edge from-layer="940" from-port="0" to-layer="947" to-port="0" />
		<edge from-layer="940" from-port="0" to-layer="946" to-port="0" />
		<edge from-layer="941" from-port="1" to-layer="947" to-port="1" />
		<edge from-layer="942" from-port="1" to-layer="943" to-port="0" />
		<edge from-layer="943" from-port="1" to-layer="945" to-port="0" />
		<edge from-layer="944" from-port="0" to-layer="945" to-port="1" />
		<edge from-layer="945" from-port="2" to-layer="946" to-port="1" />
		<edge from-layer="946" from-port="2" to-layer="947" to-port="2" />
		<edge from-layer="947" from-port="3" to-layer="948" to-port="1" />
		<edge from-layer="948" from-port="2" to-layer="949" to-port="1" />
		<edge from-layer="949" from-port="2" to-layer="950" to-port="0" />
		<edge from-layer="950" from-port="1" to-layer="955" to-port="0" />
		<edge from-layer="951" from-port="0" to-layer="955" to-port="1" />
		<edge from-layer="952" from-port="0" to-layer="955" to-port="2" />
		<edge from-layer="953" from-port="0" to-layer="955" to-port="3" />
		<edge from-layer="954" from-port="0" to-layer="955" to-port="4" />
		<edge from-layer="955" from-port="5" to-layer="960" to-port="0" />
		<edge from-layer="956" from-port="0" to-layer="957" to-port="0" />
		<edge from-layer="957" from-port="1" to-layer="959" to-port="0" />
		<edge from-layer="958" from-port="0" to-layer="959" to-port="1" />
		<edge from-layer="959" from-port="2" to-layer="960" to-port="1" />
		<edge from-layer="960" from-port="2" to-layer="964" to-port="0" />
		<edge from-layer="960" from-port="2" to-layer="971" to-port="0" />
		<edge from-layer="961" from-port="0" to-layer="963" to-port="0" />
		<edge from-layer="961" from-port="0" to-layer="970" to-port="0" />
		<edge from-layer="962" from-port="0" to-layer="968" to-port="0" />
		<edge from-layer="962" from-port="0" to-layer="969" to-port="0" />
		<edge from-layer="963" from-port="1" to-layer="969" to-port="1" />
		<edge from-layer="964" from-port="1" to-layer="965" to-port="0" />
		<edge from-layer="965" from-port="1" to-layer="967" to-port="0" />
		<edge from-layer="966" from-port="0" to-layer="967" to-port="1" />
		<edge from-layer="967" from-port="2" to-layer="968" to-port="1" />
		<edge from-layer="968" from-port="2" to-layer="969" to-port="2" />
		<edge from-layer="969" from-port="3" to-layer="970" to-port="1" />
		<edge from-layer="970" from-port="2" to-layer="971" to-port="1" />
		<edge from-layer="971" from-port="2" to-layer="972" to-port="0" />
		<edge from-layer="972" from-port="1" to-layer="977" to-port="0" />
		<edge from-layer="973" from-port="0" to-layer="977" to-port="1" />
		<edge from-layer="974" from-port="0" to-layer="977" to-port="2" />
		<edge from-layer="975" from-port="0" to-layer="977" to-port="3" />
		<edge from-layer="976" from-port="0" to-layer="977" to-port="4" />
		<edge from-layer="977" from-port="5" to-layer="978" to-port="1" />
		<edge from-layer="978" from-port="2" to-layer="983" to-port="0" />
		<edge from-layer="979" from-port="0" to-layer="983" to-port="1" />
		<edge from-layer="980" from-port="0" to-layer="983" to-port="2" />
		<edge from-layer="981" from-port="0" to-layer="983" to-port="3" />
		<edge from-layer="982" from-port="0" to-layer="983" to-port="4" />
		<edge from-layer="983" from-port="5" to-layer="984" to-port="2" />
		<edge from-layer="984" from-port="3" to-layer="989" to-port="0" />
		<edge from-layer="985" from-port="0" to-layer="986" to-port="0" />
		<edge from-layer="986" from-port="1" to-layer="988" to-port="0" />
		<edge from-layer="987" from-port="0" to-layer="988" to-port="1" />
		<edge from-layer="988" from-port="2" to-layer="989" to-port="1" />
		<edge from-layer="989" from-port="2" to-layer="1000" to-port="0" />
		<edge from-layer="989" from-port="2" to-layer="993" to-port="0" />
		<edge from-layer="990" from-port="0" to-layer="992" to-port="0" />
		<edge from-layer="990" from-port="0" to-layer="999" to-port="0" />
		<edge from-layer="991" from-port="0" to-layer="997" to-port="0" />
		<edge from-layer="991" from-port="0" to-layer="998" to-port="0" />
		<edge from-layer="992" from-port="1" to-layer="998" to-port="1" />
		<edge from-layer="993" from-port="1" to-layer="994" to-port="0" />
		<edge from-layer="994" from-port="1" to-layer="996" to-port="0" />
		<edge from-layer="995" from-port="0" to-layer="996" to-port="1" />
		<edge from-layer="996" from-port="2" to-layer="997" to-port="1" />
		<edge from-layer="997" from-port="2" to-layer="998" to-port="2" />
		<edge from-layer="998" from-port="3" to-layer="999" to-port="1" />
		<edge from-layer="999" from-port="2" to-layer="1000" to-port="1" />
		<edge from-layer="1000" from-port="2" to-layer="1001" to-port="0" />
		<edge from-layer="1001" from-port="1" to-layer="1006" to-port="0" />
		<edge from-layer="1002" from-port="0" to-layer="1006" to-port="1" />
		<edge from-layer="1003" from-port="0" to-layer="1006" to-port="2" />
		<edge from-layer="1004" from-port="0" to-layer="1006" to-port="3" />
		<edge from-layer="1005" from-port="0" to-layer="1006" to-port="4" />
		<edge from-layer="1006" from-port="5" to-layer="1144" to-port="1" />
		<edge from-layer="1006" from-port="5" to-layer="1007" to-port="0" />
		<edge from-layer="1007" from-port="2" to-layer="1012" to-port="0" />
		<edge from-layer="1008" from-port="0" to-layer="1012" to-port="1" />
		<edge from-layer="1009" from-port="0" to-layer="1012" to-port="2" />
		<edge from-layer="1010" from-port="0" to-layer="1012" to-port="3" />
		<edge from-layer="1011" from-port="0" to-layer="1012" to-port="4" />
		<edge from-layer="1012" from-port="5" to-layer="1013" to-port="0" />
		<edge from-layer="1013" from-port="2" to-layer="1018" to-port="0" />
		<edge from-layer="1014" from-port="0" to-layer="1015" to-port="0" />
		<edge from-layer="1015" from-port="1" to-layer="1017" to-port="0" />
		<edge from-layer="1016" from-port="0" to-layer="1017" to-port="1" />
		<edge from-layer="1017" from-port="2" to-layer="1018" to-port="1" />
		<edge from-layer="1018" from-port="2" to-layer="1029" to-port="0" />
		<edge from-layer="1018" from-port="2" to-layer="1022" to-port="0" />
		<edge from-layer="1019" from-port="0" to-layer="1028" to-port="0" />
		<edge from-layer="1019" from-port="0" to-layer="1021" to-port="0" />
		<edge from-layer="1020" from-port="0" to-layer="1027" to-port="0" />
		<edge from-layer="1020" from-port="0" to-layer="1026" to-port="0" />
		<edge from-layer="1021" from-port="1" to-layer="1027" to-port="1" />
		<edge from-layer="1022" from-port="1" to-layer="1023" to-port="0" />
		<edge from-layer="1023" from-port="1" to-layer="1025" to-port="0" />
		<edge from-layer="1024" from-port="0" to-layer="1025" to-port="1" />
		<edge from-layer="1025" from-port="2" to-layer="1026" to-port="1" />
		<edge from-layer="1026" from-port="2" to-layer="1027" to-port="2" />
		<edge from-layer="1027" from-port="3" to-layer="1028" to-port="1" />
		<edge from-layer="1028" from-port="2" to-layer="1029" to-port="1" />
		<edge from-layer="1029" from-port="2" to-layer="1030" to-port="0" />
		<edge from-layer="1030" from-port="1" to-layer="1043" to-port="0" />
		<edge from-layer="1030" from-port="1" to-layer="1034" to-port="0" />
		<edge from-layer="1031" from-port="0" to-layer="1033" to-port="0" />
		<edge from-layer="1032" from-port="1" to-layer="1033" to-port="1" />
		<edge from-layer="1033" from-port="2" to-layer="1034" to-port="3" />
		<edge from-layer="1034" from-port="5" to-layer="1039" to-port="0" />
		<edge from-layer="1035" from-port="0" to-layer="1039" to-port="1" />
		<edge from-layer="1036" from-port="0" to-layer="1039" to-port="2" />
		<edge from-layer="1037" from-port="0" to-layer="1039" to-port="3" />
		<edge from-layer="1038" from-port="0" to-layer="1039" to-port="4" />
		<edge from-layer="1039" from-port="5" to-layer="1099" to-port="0" />
		<edge from-layer="1040" from-port="0" to-layer="1042" to-port="0" />
		<edge from-layer="1041" from-port="1" to-layer="1042" to-port="1" />
		<edge from-layer="1042" from-port="2" to-layer="1043" to-port="3" />
		<edge from-layer="1043" from-port="5" to-layer="1048" to-port="0" />
		<edge from-layer="1044" from-port="0" to-layer="1048" to-port="1" />
		<edge from-layer="1045" from-port="0" to-layer="1048" to-port="2" />
		<edge from-layer="1046" from-port="0" to-layer="1048" to-port="3" />
		<edge from-layer="1047" from-port="0" to-layer="1048" to-port="4" />
		<edge from-layer="1048" from-port="5" to-layer="1099" to-port="1" />
		<edge from-layer="1048" from-port="5" to-layer="1053" to-port="0" />
		<edge from-layer="1048" from-port="5" to-layer="1093" to-port="0" />
		<edge from-layer="1049" from-port="0" to-layer="1050" to-port="0" />
		<edge from-layer="1050" from-port="1" to-layer="1052" to-port="0" />
		<edge from-layer="1051" from-port="0" to-layer="1052" to-port="1" />
		<edge from-layer="1052" from-port="2" to-layer="1053" to-port="1" />
		<edge from-layer="1053" from-port="2" to-layer="1064" to-port="0" />
		<edge from-layer="1053" from-port="2" to-layer="1057" to-port="0" />
		<edge from-layer="1054" from-port="0" to-layer="1056" to-port="0" />
		<edge from-layer="1054" from-port="0" to-layer="1063" to-port="0" />
		<edge from-layer="1055" from-port="0" to-layer="1061" to-port="0" />
		<edge from-layer="1055" from-port="0" to-layer="1062" to-port="0" />
		<edge from-layer="1056" from-port="1" to-layer="1062" to-port="1" />
		<edge from-layer="1057" from-port="1" to-layer="1058" to-port="0" />
		<edge from-layer="1058" from-port="1" to-layer="1060" to-port="0" />
		<edge from-layer="1059" from-port="0" to-layer="1060" to-port="1" />
		<edge from-layer="1060" from-port="2" to-layer="1061" to-port="1" />
		<edge from-layer="1061" from-port="2" to-layer="1062" to-port="2" />
		<edge from-layer="1062" from-port="3" to-layer="1063" to-port="1" />
		<edge from-layer="1063" from-port="2" to-layer="1064" to-port="1" />
		<edge from-layer="1064" from-port="2" to-layer="1065" to-port="0" />
		<edge from-layer="1065" from-port="1" to-layer="1070" to-port="0" />
		<edge from-layer="1066" from-port="0" to-layer="1070" to-port="1" />
		<edge from-layer="1067" from-port="0" to-layer="1070" to-port="2" />
		<edge from-layer="1068" from-port="0" to-layer="1070" to-port="3" />
		<edge from-layer="1069" from-port="0" to-layer="1070" to-port="4" />
		<edge from-layer="1070" from-port="5" to-layer="1075" to-port="0" />
		<edge from-layer="1071" from-port="0" to-layer="1072" to-port="0" />
		<edge from-layer="1072" from-port="1" to-layer="1074" to-port="0" />
		<edge from-layer="1073" from-port="0" to-layer="1074" to-port="1" />
		<edge from-layer="1074" from-port="2" to-layer="1075" to-port="1" />
		<edge from-layer="1075" from-port="2" to-layer="1079" to-port="0" />
		<edge from-layer="1075" from-port="2" to-layer="1086" to-port="0" />
		<edge from-layer="1076" from-port="0" to-layer="1078" to-port="0" />
		<edge from-layer="1076" from-port="0" to-layer="1085" to-port="0" />
		<edge from-layer="1077" from-port="0" to-layer="1083" to-port="0" />
		<edge from-layer="1077" from-port="0" to-layer="1084" to-port="0" />
		<edge from-layer="1078" from-port="1" to-layer="1084" to-port="1" />
		<edge from-layer="1079" from-port="1" to-layer="1080" to-port="0" />
		<edge from-layer="1080" from-port="1" to-layer="1082" to-port="0" />
		<edge from-layer="1081" from-port="0" to-layer="1082" to-port="1" />
		<edge from-layer="1082" from-port="2" to-layer="1083" to-port="1" />
		<edge from-layer="1083" from-port="2" to-layer="1084" to-port="2" />
		<edge from-layer="1084" from-port="3" to-layer="1085" to-port="1" />
		<edge from-layer="1085" from-port="2" to-layer="1086" to-port="1" />
		<edge from-layer="1086" from-port="2" to-layer="1087" to-port="0" />
		<edge from-layer="1087" from-port="1" to-layer="1092" to-port="0" />
		<edge from-layer="1088" from-port="0" to-layer="1092" to-port="1" />
		<edge from-layer="1089" from-port="0" to-layer="1092" to-port="2" />
		<edge from-layer="1090" from-port="0" to-layer="1092" to-port="3" />
		<edge from-layer="1091" from-port="0" to-layer="1092" to-port="4" />
		<edge from-layer="1092" from-port="5" to-layer="1093" to-port="1" />
		<edge from-layer="1093" from-port="2" to-layer="1098" to-port="0" />
		<edge from-layer="1094" from-port="0" to-layer="1098" to-port="1" />
		<edge from-layer="1095" from-port="0" to-layer="1098" to-port="2" />
		<edge from-layer="1096" from-port="0" to-layer="1098" to-port="3" />
		<edge from-layer="1097" from-port="0" to-layer="1098" to-port="4" />
		<edge from-layer="1098" from-port="5" to-layer="1099" to-port="2" />
		<edge from-layer="1099" from-port="3" to-layer="1104" to-port="0" />
		<edge from-layer="1100" from-port="0" to-layer="1101" to-port="0" />
		<edge from-layer="1101" from-port="1" to-layer="1103" to-port="0" />
		<edge from-layer="1102" from-port="0" to-layer="1103" to-port="1" />
		<edge from-layer="1103" from-port="2" to-layer="1104" to-port="1" />
		<edge from-layer="1104" from-port="2" to-layer="1108" to-port="0" />
		<edge from-layer="1104" from-port="2" to-layer="1115" to-port="0" />
		<edge from-layer="1105" from-port="0" to-layer="1114" to-port="0" />
		<edge from-layer="1105" from-port="0" to-layer="1107" to-port="0" />
		<edge from-layer="1106" from-port="0" to-layer="1112" to-port="0" />
		<edge from-layer="1106" from-port="0" to-layer="1113" to-port="0" />
		<edge from-layer="1107" from-port="1" to-layer="1113" to-port="1" />
		<edge from-layer="1108" from-port="1" to-layer="1109" to-port="0" />
		<edge from-layer="1109" from-port="1" to-layer="1111" to-port="0" />
		<edge from-layer="1110" from-port="0" to-layer="1111" to-port="1" />
		<edge from-layer="1111" from-port="2" to-layer="1112" to-port="1" />
		<edge from-layer="1112" from-port="2" to-layer="1113" to-port="2" />
		<edge from-layer="1113" from-port="3" to-layer="1114" to-port="1" />
		<edge from-layer="1114" from-port="2" to-layer="1115" to-port="1" />
		<edge from-layer="1115" from-port="2" to-layer="1116" to-port="0" />
		<edge from-layer="1116" from-port="1" to-layer="1756" to-port="0" />
		<edge from-layer="1116" from-port="1" to-layer="1761" to-port="0" />
		<edge from-layer="1116" from-port="1" to-layer="1121" to-port="0" />
		<edge from-layer="1117" from-port="0" to-layer="1121" to-port="1" />
		<edge from-layer="1118" from-port="0" to-layer="1121" to-port="2" />
		<edge from-layer="1119" from-port="0" to-layer="1121" to-port="3" />
		<edge from-layer="1120" from-port="0" to-layer="1121" to-port="4" />
		<edge from-layer="1121" from-port="5" to-layer="1126" to-port="0" />
		<edge from-layer="1122" from-port="0" to-layer="1123" to-port="0" />
		<edge from-layer="1123" from-port="1" to-layer="1125" to-port="0" />
		<edge from-layer="1124" from-port="0" to-layer="1125" to-port="1" />
		<edge from-layer="1125" from-port="2" to-layer="1126" to-port="1" />
		<edge from-layer="1126" from-port="2" to-layer="1137" to-port="0" />
		<edge from-layer="1126" from-port="2" to-layer="1130" to-port="0" />
		<edge from-layer="1127" from-port="0" to-layer="1136" to-port="0" />
		<edge from-layer="1127" from-port="0" to-layer="1129" to-port="0" />
		<edge from-layer="1128" from-port="0" to-layer="1135" to-port="0" />
		<edge from-layer="1128" from-port="0" to-layer="1134" to-port="0" />
		<edge from-layer="1129" from-port="1" to-layer="1135" to-port="1" />
		<edge from-layer="1130" from-port="1" to-layer="1131" to-port="0" />
		<edge from-layer="1131" from-port="1" to-layer="1133" to-port="0" />
		<edge from-layer="1132" from-port="0" to-layer="1133" to-port="1" />
		<edge from-layer="1133" from-port="2" to-layer="1134" to-port="1" />
		<edge from-layer="1134" from-port="2" to-layer="1135" to-port="2" />
		<edge from-layer="1135" from-port="3" to-layer="1136" to-port="1" />
		<edge from-layer="1136" from-port="2" to-layer="1137" to-port="1" />
		<edge from-layer="1137" from-port="2" to-layer="1138" to-port="0" />
		<edge from-layer="1138" from-port="1" to-layer="1143" to-port="0" />
		<edge from-layer="1139" from-port="0" to-layer="1143" to-port="1" />
		<edge from-layer="1140" from-port="0" to-layer="1143" to-port="2" />
		<edge from-layer="1141" from-port="0" to-layer="1143" to-port="3" />
		<edge from-layer="1142" from-port="0" to-layer="1143" to-port="4" />
		<edge from-layer="1143" from-port="5" to-layer="1144" to-port="0" />
		<edge from-layer="1144" from-port="2" to-layer="1149" to-port="0" />
		<edge from-layer="1145" from-port="0" to-layer="1146" to-port="0" />
		<edge from-layer="1146" from-port="1" to-layer="1148" to-port="0" />
		<edge from-layer="1147" from-port="0" to-layer="1148" to-port="1" />
		<edge from-layer="1148" from-port="2" to-layer="1149" to-port="1" />
		<edge from-layer="1149" from-port="2" to-layer="1153" to-port="0" />
		<edge from-layer="1149" from-port="2" to-layer="1160" to-port="0" />
		<edge from-layer="1150" from-port="0" to-layer="1152" to-port="0" />
		<edge from-layer="1150" from-port="0" to-layer="1159" to-port="0" />
		<edge from-layer="1151" from-port="0" to-layer="1157" to-port="0" />
		<edge from-layer="1151" from-port="0" to-layer="1158" to-port="0" />
		<edge from-layer="1152" from-port="1" to-layer="1158" to-port="1" />
		<edge from-layer="1153" from-port="1" to-layer="1154" to-port="0" />
		<edge from-layer="1154" from-port="1" to-layer="1156" to-port="0" />
		<edge from-layer="1155" from-port="0" to-layer="1156" to-port="1" />
		<edge from-layer="1156" from-port="2" to-layer="1157" to-port="1" />
		<edge from-layer="1157" from-port="2" to-layer="1158" to-port="2" />
		<edge from-layer="1158" from-port="3" to-layer="1159" to-port="1" />
		<edge from-layer="1159" from-port="2" to-layer="1160" to-port="1" />
		<edge from-layer="1160" from-port="2" to-layer="1161" to-port="0" />
		<edge from-layer="1161" from-port="1" to-layer="1174" to-port="0" />
		<edge from-layer="1161" from-port="1" to-layer="1165" to-port="0" />
		<edge from-layer="1162" from-port="0" to-layer="1164" to-port="0" />
		<edge from-layer="1163" from-port="1" to-layer="1164" to-port="1" />
		<edge from-layer="1164" from-port="2" to-layer="1165" to-port="3" />
		<edge from-layer="1165" from-port="5" to-layer="1170" to-port="0" />
		<edge from-layer="1166" from-port="0" to-layer="1170" to-port="1" />
		<edge from-layer="1167" from-port="0" to-layer="1170" to-port="2" />
		<edge from-layer="1168" from-port="0" to-layer="1170" to-port="3" />
		<edge from-layer="1169" from-port="0" to-layer="1170" to-port="4" />
		<edge from-layer="1170" from-port="5" to-layer="1230" to-port="0" />
		<edge from-layer="1171" from-port="0" to-layer="1173" to-port="0" />
		<edge from-layer="1172" from-port="1" to-layer="1173" to-port="1" />
		<edge from-layer="1173" from-port="2" to-layer="1174" to-port="3" />
		<edge from-layer="1174" from-port="5" to-layer="1179" to-port="0" />
		<edge from-layer="1175" from-port="0" to-layer="1179" to-port="1" />
		<edge from-layer="1176" from-port="0" to-layer="1179" to-port="2" />
		<edge from-layer="1177" from-port="0" to-layer="1179" to-port="3" />
		<edge from-layer="1178" from-port="0" to-layer="1179" to-port="4" />
		<edge from-layer="1179" from-port="5" to-layer="1184" to-port="0" />
		<edge from-layer="1179" from-port="5" to-layer="1224" to-port="0" />
		<edge from-layer="1179" from-port="5" to-layer="1230" to-port="1" />
		<edge from-layer="1180" from-port="0" to-layer="1181" to-port="0" />
		<edge from-layer="1181" from-port="1" to-layer="1183" to-port="0" />
		<edge from-layer="1182" from-port="0" to-layer="1183" to-port="1" />
		<edge from-layer="1183" from-port="2" to-layer="1184" to-port="1" />
		<edge from-layer="1184" from-port="2" to-layer="1195" to-port="0" />
		<edge from-layer="1184" from-port="2" to-layer="1188" to-port="0" />
		<edge from-layer="1185" from-port="0" to-layer="1194" to-port="0" />
		<edge from-layer="1185" from-port="0" to-layer="1187" to-port="0" />
		<edge from-layer="1186" from-port="0" to-layer="1193" to-port="0" />
		<edge from-layer="1186" from-port="0" to-layer="1192" to-port="0" />
		<edge from-layer="1187" from-port="1" to-layer="1193" to-port="1" />
		<edge from-layer="1188" from-port="1" to-layer="1189" to-port="0" />
		<edge from-layer="1189" from-port="1" to-layer="1191" to-port="0" />
		<edge from-layer="1190" from-port="0" to-layer="1191" to-port="1" />
		<edge from-layer="1191" from-port="2" to-layer="1192" to-port="1" />
		<edge from-layer="1192" from-port="2" to-layer="1193" to-port="2" />
		<edge from-layer="1193" from-port="3" to-layer="1194" to-port="1" />
		<edge from-layer="1194" from-port="2" to-layer="1195" to-port="1" />
		<edge from-layer="1195" from-port="2" to-layer="1196" to-port="0" />
		<edge from-layer="1196" from-port="1" to-layer="1201" to-port="0" />
		<edge from-layer="1197" from-port="0" to-layer="1201" to-port="1" />
		<edge from-layer="1198" from-port="0" to-layer="1201" to-port="2" />
		<edge from-layer="1199" from-port="0" to-layer="1201" to-port="3" />
		<edge from-layer="1200" from-port="0" to-layer="1201" to-port="4" />
		<edge from-layer="1201" from-port="5" to-layer="1206" to-port="0" />
		<edge from-layer="1202" from-port="0" to-layer="1203" to-port="0" />
		<edge from-layer="1203" from-port="1" to-layer="1205" to-port="0" />
		<edge from-layer="1204" from-port="0" to-layer="1205" to-port="1" />
		<edge from-layer="1205" from-port="2" to-layer="1206" to-port="1" />
		<edge from-layer="1206" from-port="2" to-layer="1217" to-port="0" />
		<edge from-layer="1206" from-port="2" to-layer="1210" to-port="0" />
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
		<edge from-layer="1219" from-port="0" to-layer="1223" to-port="1" />
		<edge from-layer="1220" from-port="0" to-layer="1223" to-port="2" />
		<edge from-layer="1221" from-port="0" to-layer="1223" to-port="3" />
		<edge from-layer="1222" from-port="0" to-layer="1223" to-port="4" />
		<edge from-layer="1223" from-port="5" to-layer="1224" to-port="1" />
		<edge from-layer="1224" from-port="2" to-layer="1229" to-port="0" />
		<edge from-layer="1225" from-port="0" to-layer="1229" to-port="1" />
		<edge from-layer="1226" from-port="0" to-layer="1229" to-port="2" />
		<edge from-layer="1227" from-port="0" to-layer="1229" to-port="3" />
		<edge from-layer="1228" from-port="0" to-layer="1229" to-port="4" />
		<edge from-layer="1229" from-port="5" to-layer="1230" to-port="2" />
		<edge from-layer="1230" from-port="3" to-layer="1235" to-port="0" />
		<edge from-layer="1231" from-port="0" to-layer="1232" to-port="0" />
		<edge from-layer="1232" from-port="1" to-layer="1234" to-port="0" />
		<edge from-layer="1233" from-port="0" to-layer="1234" to-port="1" />
		<edge from-layer="1234" from-port="2" to-layer="1235" to-port="1" />
		<edge from-layer="1235" from-port="2" to-layer="1246" to-port="0" />
		<edge from-layer="1235" from-port="2" to-layer="1239" to-port="0" />
		<edge from-layer="1236" from-port="0" to-layer="1245" to-port="0" />
		<edge from-layer="1236" from-port="0" to-layer="1238" to-port="0" />
		<edge from-layer="1237" from-port="0" to-layer="1243" to-port="0" />
		<edge from-layer="1237" from-port="0" to-layer="1244" to-port="0" />
		<edge from-layer="1238" from-port="1" to-layer="1244" to-port="1" />
		<edge from-layer="1239" from-port="1" to-layer="1240" to-port="0" />
		<edge from-layer="1240" from-port="1" to-layer="1242" to-port="0" />
		<edge from-layer="1241" from-port="0" to-layer="1242" to-port="1" />
		<edge from-layer="1242" from-port="2" to-layer="1243" to-port="1" />
		<edge from-layer="1243" from-port="2" to-layer="1244" to-port="2" />
		<edge from-layer="1244" from-port="3" to-layer="1245" to-port="1" />
		<edge from-layer="1245" from-port="2" to-layer="1246" to-port="1" />
		<edge from-layer="1246" from-port="2" to-layer="1247" to-port="0" />
		<edge from-layer="1247" from-port="1" to-layer="1252" to-port="0" />
		<edge from-layer="1247" from-port="1" to-layer="1631" to-port="0" />
		<edge from-layer="1247" from-port="1" to-layer="1626" to-port="0" />
		<edge from-layer="1248" from-port="0" to-layer="1252" to-port="1" />
		<edge from-layer="1249" from-port="0" to-layer="1252" to-port="2" />
		<edge from-layer="1250" from-port="0" to-layer="1252" to-port="3" />
		<edge from-layer="1251" from-port="0" to-layer="1252" to-port="4" />
		<edge from-layer="1252" from-port="5" to-layer="1257" to-port="0" />
		<edge from-layer="1253" from-port="0" to-layer="1254" to-port="0" />
		<edge from-layer="1254" from-port="1" to-layer="1256" to-port="0" />
		<edge from-layer="1255" from-port="0" to-layer="1256" to-port="1" />
		<edge from-layer="1256" from-port="2" to-layer="1257" to-port="1" />
		<edge from-layer="1257" from-port="2" to-layer="1261" to-port="0" />
		<edge from-layer="1257" from-port="2" to-layer="1268" to-port="0" />
		<edge from-layer="1258" from-port="0" to-layer="1260" to-port="0" />
		<edge from-layer="1258" from-port="0" to-layer="1267" to-port="0" />
		<edge from-layer="1259" from-port="0" to-layer="1266" to-port="0" />
		<edge from-layer="1259" from-port="0" to-layer="1265" to-port="0" />
		<edge from-layer="1260" from-port="1" to-layer="1266" to-port="1" />
		<edge from-layer="1261" from-port="1" to-layer="1262" to-port="0" />
		<edge from-layer="1262" from-port="1" to-layer="1264" to-port="0" />
		<edge from-layer="1263" from-port="0" to-layer="1264" to-port="1" />
		<edge from-layer="1264" from-port="2" to-layer="1265" to-port="1" />
		<edge from-layer="1265" from-port="2" to-layer="1266" to-port="2" />
		<edge from-layer="1266" from-port="3" to-layer="1267" to-port="1" />
		<edge from-layer="1267" from-port="2" to-layer="1268" to-port="1" />
		<edge from-layer="1268" from-port="2" to-layer="1269" to-port="0" />
		<edge from-layer="1269" from-port="1" to-layer="1274" to-port="0" />
		<edge from-layer="1270" from-port="0" to-layer="1274" to-port="1" />
		<edge from-layer="1271" from-port="0" to-layer="1274" to-port="2" />
		<edge from-layer="1272" from-port="0" to-layer="1274" to-port="3" />
		<edge from-layer="1273" from-port="0" to-layer="1274" to-port="4" />
		<edge from-layer="1274" from-port="5" to-layer="1275" to-port="0" />
		<edge from-layer="1275" from-port="2" to-layer="1280" to-port="0" />
		<edge from-layer="1276" from-port="0" to-layer="1277" to-port="0" />
		<edge from-layer="1277" from-port="1" to-layer="1279" to-port="0" />
		<edge from-layer="1278" from-port="0" to-layer="1279" to-port="1" />
		<edge from-layer="1279" from-port="2" to-layer="1280" to-port="1" />
		<edge from-layer="1280" from-port="2" to-layer="1291" to-port="0" />
		<edge from-layer="1280" from-port="2" to-layer="1284" to-port="0" />
		<edge from-layer="1281" from-port="0" to-layer="1290" to-port="0" />
		<edge from-layer="1281" from-port="0" to-layer="1283" to-port="0" />
		<edge from-layer="1282" from-port="0" to-layer="1289" to-port="0" />
		<edge from-layer="1282" from-port="0" to-layer="1288" to-port="0" />
		<edge from-layer="1283" from-port="1" to-layer="1289" to-port="1" />
		<edge from-layer="1284" from-port="1" to-layer="1285" to-port="0" />
		<edge from-layer="1285" from-port="1" to-layer="1287" to-port="0" />
		<edge from-layer="1286" from-port="0" to-layer="1287" to-port="1" />
		<edge from-layer="1287" from-port="2" to-layer="1288" to-port="1" />
		<edge from-layer="1288" from-port="2" to-layer="1289" to-port="2" />
		<edge from-layer="1289" from-port="3" to-layer="1290" to-port="1" />
		<edge from-layer="1290" from-port="2" to-layer="1291" to-port="1" />
		<edge from-layer="1291" from-port="2" to-layer="1292" to-port="0" />
		<edge from-layer="1292" from-port="1" to-layer="1296" to-port="0" />
		<edge from-layer="1292" from-port="1" to-layer="1305" to-port="0" />
		<edge from-layer="1293" from-port="0" to-layer="1295" to-port="0" />
		<edge from-layer="1294" from-port="1" to-layer="1295" to-port="1" />
		<edge from-layer="1295" from-port="2" to-layer="1296" to-port="3" />
		<edge from-layer="1296" from-port="5" to-layer="1301" to-port="0" />
		<edge from-layer="1297" from-port="0" to-layer="1301" to-port="1" />
		<edge from-layer="1298" from-port="0" to-layer="1301" to-port="2" />
		<edge from-layer="1299" from-port="0" to-layer="1301" to-port="3" />
		<edge from-layer="1300" from-port="0" to-layer="1301" to-port="4" />
		<edge from-layer="1301" from-port="5" to-layer="1478" to-port="0" />
		<edge from-layer="1302" from-port="0" to-layer="1304" to-port="0" />
		<edge from-layer="1303" from-port="1" to-layer="1304" to-port="1" />
		<edge from-layer="1304" from-port="2" to-layer="1305" to-port="3" />
		<edge from-layer="1305" from-port="5" to-layer="1310" to-port="0" />
		<edge from-layer="1306" from-port="0" to-layer="1310" to-port="1" />
		<edge from-layer="1307" from-port="0" to-layer="1310" to-port="2" />
		<edge from-layer="1308" from-port="0" to-layer="1310" to-port="3" />
		<edge from-layer="1309" from-port="0" to-layer="1310" to-port="4" />
		<edge from-layer="1310" from-port="5" to-layer="1478" to-port="1" />
		<edge from-layer="1310" from-port="5" to-layer="1437" to-port="0" />
		<edge from-layer="1310" from-port="5" to-layer="1315" to-port="0" />
		<edge from-layer="1311" from-port="0" to-layer="1312" to-port="0" />
		<edge from-layer="1312" from-port="1" to-layer="1314" to-port="0" />
		<edge from-layer="1313" from-port="0" to-layer="1314" to-port="1" />
		<edge from-layer="1314" from-port="2" to-layer="1315" to-port="1" />
		<edge from-layer="1315" from-port="2" to-layer="1326" to-port="0" />
		<edge from-layer="1315" from-port="2" to-layer="1319" to-port="0" />
		<edge from-layer="1316" from-port="0" to-layer="1325" to-port="0" />
		<edge from-layer="1316" from-port="0" to-layer="1318" to-port="0" />
		<edge from-layer="1317" from-port="0" to-layer="1323" to-port="0" />
		<edge from-layer="1317" from-port="0" to-layer="1324" to-port="0" />
		<edge from-layer="1318" from-port="1" to-layer="1324" to-port="1" />
		<edge from-layer="1319" from-port="1" to-layer="1320" to-port="0" />
		<edge from-layer="1320" from-port="1" to-layer="1322" to-port="0" />
		<edge from-layer="1321" from-port="0" to-layer="1322" to-port="1" />
		<edge from-layer="1322" from-port="2" to-layer="1323" to-port="1" />
		<edge from-layer="1323" from-port="2" to-layer="1324" to-port="2" />
		<edge from-layer="1324" from-port="3" to-layer="1325" to-port="1" />
		<edge from-layer="1325" from-port="2" to-layer="1326" to-port="1" />
		<edge from-layer="1326" from-port="2" to-layer="1327" to-port="0" />
		<edge from-layer="1327" from-port="1" to-layer="1332" to-port="0" />
		<edge from-layer="1328" from-port="0" to-layer="1332" to-port="1" />
		<edge from-layer="1329" from-port="0" to-layer="1332" to-port="2" />
		<edge from-layer="1330" from-port="0" to-layer="1332" to-port="3" />
		<edge from-layer="1331" from-port="0" to-layer="1332" to-port="4" />
		<edge from-layer="1332" from-port="5" to-layer="1337" to-port="0" />
		<edge from-layer="1332" from-port="5" to-layer="1377" to-port="0" />
		<edge from-layer="1333" from-port="0" to-layer="1334" to-port="0" />
		<edge from-layer="1334" from-port="1" to-layer="1336" to-port="0" />
		<edge from-layer="1335" from-port="0" to-layer="1336" to-port="1" />
		<edge from-layer="1336" from-port="2" to-layer="1337" to-port="1" />
		<edge from-layer="1337" from-port="2" to-layer="1341" to-port="0" />
		<edge from-layer="1337" from-port="2" to-layer="1348" to-port="0" />
		<edge from-layer="1338" from-port="0" to-layer="1347" to-port="0" />
		<edge from-layer="1338" from-port="0" to-layer="1340" to-port="0" />
		<edge from-layer="1339" from-port="0" to-layer="1345" to-port="0" />
		<edge from-layer="1339" from-port="0" to-layer="1346" to-port="0" />
		<edge from-layer="1340" from-port="1" to-layer="1346" to-port="1" />
		<edge from-layer="1341" from-port="1" to-layer="1342" to-port="0" />
		<edge from-layer="1342" from-port="1" to-layer="1344" to-port="0" />
		<edge from-layer="1343" from-port="0" to-layer="1344" to-port="1" />
		<edge from-layer="1344" from-port="2" to-layer="1345" to-port="1" />
		<edge from-layer="1345" from-port="2" to-layer="1346" to-port="2" />
		<edge from-layer="1346" from-port="3" to-layer="1347" to-port="1" />
		<edge from-layer="1347" from-port="2" to-layer="1348" to-port="1" />
		<edge from-layer="1348" from-port="2" to-layer="1349" to-port="0" />
		<edge from-layer="1349" from-port="1" to-layer="1354" to-port="0" />
		<edge from-layer="1350" from-port="0" to-layer="1354" to-port="1" />
		<edge from-layer="1351" from-port="0" to-layer="1354" to-port="2" />
		<edge from-layer="1352" from-port="0" to-layer="1354" to-port="3" />
		<edge from-layer="1353" from-port="0" to-layer="1354" to-port="4" />
		<edge from-layer="1354" from-port="5" to-layer="1359" to-port="0" />
		<edge from-layer="1355" from-port="0" to-layer="1356" to-port="0" />
		<edge from-layer="1356" from-port="1" to-layer="1358" to-port="0" />
		<edge from-layer="1357" from-port="0" to-layer="1358" to-port="1" />
		<edge from-layer="1358" from-port="2" to-layer="1359" to-port="1" />
		<edge from-layer="1359" from-port="2" to-layer="1370" to-port="0" />
		<edge from-layer="1359" from-port="2" to-layer="1363" to-port="0" />
		<edge from-layer="1360" from-port="0" to-layer="1369" to-port="0" />
		<edge from-layer="1360" from-port="0" to-layer="1362" to-port="0" />
		<edge from-layer="1361" from-port="0" to-layer="1368" to-port="0" />
		<edge from-layer="1361" from-port="0" to-layer="1367" to-port="0" />
		<edge from-layer="1362" from-port="1" to-layer="1368" to-port="1" />
		<edge from-layer="1363" from-port="1" to-layer="1364" to-port="0" />
		<edge from-layer="1364" from-port="1" to-layer="1366" to-port="0" />
		<edge from-layer="1365" from-port="0" to-layer="1366" to-port="1" />
		<edge from-layer="1366" from-port="2" to-layer="1367" to-port="1" />
		<edge from-layer="1367" from-port="2" to-layer="1368" to-port="2" />
		<edge from-layer="1368" from-port="3" to-layer="1369" to-port="1" />
		<edge from-layer="1369" from-port="2" to-layer="1370" to-port="1" />
		<edge from-layer="1370" from-port="2" to-layer="1371" to-port="0" />
		<edge from-layer="1371" from-port="1" to-layer="1376" to-port="0" />
		<edge from-layer="1372" from-port="0" to-layer="1376" to-port="1" />
		<edge from-layer="1373" from-port="0" to-layer="1376" to-port="2" />
		<edge from-layer="1374" from-port="0" to-layer="1376" to-port="3" />
		<edge from-layer="1375" from-port="0" to-layer="1376" to-port="4" />
		<edge from-layer="1376" from-port="5" to-layer="1377" to-port="1" />
		<edge from-layer="1377" from-port="2" to-layer="1382" to-port="0" />
		<edge from-layer="1378" from-port="0" to-layer="1382" to-port="1" />
		<edge from-layer="1379" from-port="0" to-layer="1382" to-port="2" />
		<edge from-layer="1380" from-port="0" to-layer="1382" to-port="3" />
		<edge from-layer="1381" from-port="0" to-layer="1382" to-port="4" />
		<edge from-layer="1382" from-port="5" to-layer="1387" to-port="0" />
		<edge from-layer="1382" from-port="5" to-layer="1427" to-port="0" />
		<edge from-layer="1383" from-port="0" to-layer="1384" to-port="0" />
		<edge from-layer="1384" from-port="1" to-layer="1386" to-port="0" />
		<edge from-layer="1385" from-port="0" to-layer="1386" to-port="1" />
		<edge from-layer="1386" from-port="2" to-layer="1387" to-port="1" />
		<edge from-layer="1387" from-port="2" to-layer="1398" to-port="0" />
		<edge from-layer="1387" from-port="2" to-layer="1391" to-port="0" />
		<edge from-layer="1388" from-port="0" to-layer="1397" to-port="0" />
		<edge from-layer="1388" from-port="0" to-layer="1390" to-port="0" />
		<edge from-layer="1389" from-port="0" to-layer="1395" to-port="0" />
		<edge from-layer="1389" from-port="0" to-layer="1396" to-port="0" />
		<edge from-layer="1390" from-port="1" to-layer="1396" to-port="1" />
		<edge from-layer="1391" from-port="1" to-layer="1392" to-port="0" />
		<edge from-layer="1392" from-port="1" to-layer="1394" to-port="0" />
		<edge from-layer="1393" from-port="0" to-layer="1394" to-port="1" />
		<edge from-layer="1394" from-port="2" to-layer="1395" to-port="1" />
		<edge from-layer="1395" from-port="2" to-layer="1396" to-port="2" />
		<edge from-layer="1396" from-port="3" to-layer="1397" to-port="1" />
		<edge from-layer="1397" from-port="2" to-layer="1398" to-port="1" />
		<edge from-layer="1398" from-port="2" to-layer="1399" to-port="0" />
		<edge from-layer="1399" from-port="1" to-layer="1404" to-port="0" />
		<edge from-layer="1400" from-port="0" to-layer="1404" to-port="1" />
		<edge from-layer="1401" from-port="0" to-layer="1404" to-port="2" />
		<edge from-layer="1402" from-port="0" to-layer="1404" to-port="3" />
		<edge from-layer="1403" from-port="0" to-layer="1404" to-port="4" />
		<edge from-layer="1404" from-port="5" to-layer="1409" to-port="0" />
		<edge from-layer="1405" from-port="0" to-layer="1406" to-port="0" />
		<edge from-layer="1406" from-port="1" to-layer="1408" to-port="0" />
		<edge from-layer="1407" from-port="0" to-layer="1408" to-port="1" />
		<edge from-layer="1408" from-port="2" to-layer="1409" to-port="1" />
		<edge from-layer="1409" from-port="2" to-layer="1420" to-port="0" />
		<edge from-layer="1409" from-port="2" to-layer="1413" to-port="0" />
		<edge from-layer="1410" from-port="0" to-layer="1419" to-port="0" />
		<edge from-layer="1410" from-port="0" to-layer="1412" to-port="0" />
		<edge from-layer="1411" from-port="0" to-layer="1417" to-port="0" />
		<edge from-layer="1411" from-port="0" to-layer="1418" to-port="0" />
		<edge from-layer="1412" from-port="1" to-layer="1418" to-port="1" />
		<edge from-layer="1413" from-port="1" to-layer="1414" to-port="0" />
		<edge from-layer="1414" from-port="1" to-layer="1416" to-port="0" />
		<edge from-layer="1415" from-port="0" to-layer="1416" to-port="1" />
		<edge from-layer="1416" from-port="2" to-layer="1417" to-port="1" />
		<edge from-layer="1417" from-port="2" to-layer="1418" to-port="2" />
		<edge from-layer="1418" from-port="3" to-layer="1419" to-port="1" />
		<edge from-layer="1419" from-port="2" to-layer="1420" to-port="1" />
		<edge from-layer="1420" from-port="2" to-layer="1421" to-port="0" />
		<edge from-layer="1421" from-port="1" to-layer="1426" to-port="0" />
		<edge from-layer="1422" from-port="0" to-layer="1426" to-port="1" />
		<edge from-layer="1423" from-port="0" to-layer="1426" to-port="2" />
		<edge from-layer="1424" from-port="0" to-layer="1426" to-port="3" />
		<edge from-layer="1425" from-port="0" to-layer="1426" to-port="4" />
		<edge from-layer="1426" from-port="5" to-layer="1427" to-port="1" />
		<edge from-layer="1427" from-port="2" to-layer="1432" to-port="0" />
		<edge from-layer="1428" from-port="0" to-layer="1432" to-port="1" />
		<edge from-layer="1429" from-port="0" to-layer="1432" to-port="2" />
		<edge from-layer="1430" from-port="0" to-layer="1432" to-port="3" />
		<edge from-layer="1431" from-port="0" to-layer="1432" to-port="4" />
		<edge from-layer="1432" from-port="5" to-layer="1455" to-port="0" />
		<edge from-layer="1433" from-port="0" to-layer="1434" to-port="0" />
		<edge from-layer="1434" from-port="1" to-layer="1436" to-port="0" />
		<edge from-layer="1435" from-port="0" to-layer="1436" to-port="1" />
		<edge from-layer="1436" from-port="2" to-layer="1437" to-port="1" />
		<edge from-layer="1437" from-port="2" to-layer="1448" to-port="0" />
		<edge from-layer="1437" from-port="2" to-layer="1441" to-port="0" />
		<edge from-layer="1438" from-port="0" to-layer="1447" to-port="0" />
		<edge from-layer="1438" from-port="0" to-layer="1440" to-port="0" />
		<edge from-layer="1439" from-port="0" to-layer="1446" to-port="0" />
		<edge from-layer="1439" from-port="0" to-layer="1445" to-port="0" />
		<edge from-layer="1440" from-port="1" to-layer="1446" to-port="1" />
		<edge from-layer="1441" from-port="1" to-layer="1442" to-port="0" />
		<edge from-layer="1442" from-port="1" to-layer="1444" to-port="0" />
		<edge from-layer="1443" from-port="0" to-layer="1444" to-port="1" />
		<edge from-layer="1444" from-port="2" to-layer="1445" to-port="1" />
		<edge from-layer="1445" from-port="2" to-layer="1446" to-port="2" />
		<edge from-layer="1446" from-port="3" to-layer="1447" to-port="1" />
		<edge from-layer="1447" from-port="2" to-layer="1448" to-port="1" />
		<edge from-layer="1448" from-port="2" to-layer="1449" to-port="0" />
		<edge from-layer="1449" from-port="1" to-layer="1454" to-port="0" />
		<edge from-layer="1450" from-port="0" to-layer="1454" to-port="1" />
		<edge from-layer="1451" from-port="0" to-layer="1454" to-port="2" />
		<edge from-layer="1452" from-port="0" to-layer="1454" to-port="3" />
		<edge from-layer="1453" from-port="0" to-layer="1454" to-port="4" />
		<edge from-layer="1454" from-port="5" to-layer="1455" to-port="1" />
		<edge from-layer="1455" from-port="2" to-layer="1460" to-port="0" />
		<edge from-layer="1456" from-port="0" to-layer="1457" to-port="0" />
		<edge from-layer="1457" from-port="1" to-layer="1459" to-port="0" />
		<edge from-layer="1458" from-port="0" to-layer="1459" to-port="1" />
		<edge from-layer="1459" from-port="2" to-layer="1460" to-port="1" />
		<edge from-layer="1460" from-port="2" to-layer="1464" to-port="0" />
		<edge from-layer="1460" from-port="2" to-layer="1471" to-port="0" />
		<edge from-layer="1461" from-port="0" to-layer="1463" to-port="0" />
		<edge from-layer="1461" from-port="0" to-layer="1470" to-port="0" />
		<edge from-layer="1462" from-port="0" to-layer="1468" to-port="0" />
		<edge from-layer="1462" from-port="0" to-layer="1469" to-port="0" />
		<edge from-layer="1463" from-port="1" to-layer="1469" to-port="1" />
		<edge from-layer="1464" from-port="1" to-layer="1465" to-port="0" />
		<edge from-layer="1465" from-port="1" to-layer="1467" to-port="0" />
		<edge from-layer="1466" from-port="0" to-layer="1467" to-port="1" />
		<edge from-layer="1467" from-port="2" to-layer="1468" to-port="1" />
		<edge from-layer="1468" from-port="2" to-layer="1469" to-port="2" />
		<edge from-layer="1469" from-port="3" to-layer="1470" to-port="1" />
		<edge from-layer="1470" from-port="2" to-layer="1471" to-port="1" />
		<edge from-layer="1471" from-port="2" to-layer="1472" to-port="0" />
		<edge from-layer="1472" from-port="1" to-layer="1477" to-port="0" />
		<edge from-layer="1473" from-port="0" to-layer="1477" to-port="1" />
		<edge from-layer="1474" from-port="0" to-layer="1477" to-port="2" />
		<edge from-layer="1475" from-port="0" to-layer="1477" to-port="3" />
		<edge from-layer="1476" from-port="0" to-layer="1477" to-port="4" />
		<edge from-layer="1477" from-port="5" to-layer="1478" to-port="2" />
		<edge from-layer="1478" from-port="3" to-layer="1483" to-port="0" />
		<edge from-layer="1479" from-port="0" to-layer="1480" to-port="0" />
		<edge from-layer="1480" from-port="1" to-layer="1482" to-port="0" />
		<edge from-layer="1481" from-port="0" to-layer="1482" to-port="1" />
		<edge from-layer="1482" from-port="2" to-layer="1483" to-port="1" />
		<edge from-layer="1483" from-port="2" to-layer="1487" to-port="0" />
		<edge from-layer="1483" from-port="2" to-layer="1494" to-port="0" />
		<edge from-layer="1484" from-port="0" to-layer="1486" to-port="0" />
		<edge from-layer="1484" from-port="0" to-layer="1493" to-port="0" />
		<edge from-layer="1485" from-port="0" to-layer="1492" to-port="0" />
		<edge from-layer="1485" from-port="0" to-layer="1491" to-port="0" />
		<edge from-layer="1486" from-port="1" to-layer="1492" to-port="1" />
		<edge from-layer="1487" from-port="1" to-layer="1488" to-port="0" />
		<edge from-layer="1488" from-port="1" to-layer="1490" to-port="0" />
		<edge from-layer="1489" from-port="0" to-layer="1490" to-port="1" />
		<edge from-layer="1490" from-port="2" to-layer="1491" to-port="1" />
		<edge from-layer="1491" from-port="2" to-layer="1492" to-port="2" />
		<edge from-layer="1492" from-port="3" to-layer="1493" to-port="1" />
		<edge from-layer="1493" from-port="2" to-layer="1494" to-port="1" />
		<edge from-layer="1494" from-port="2" to-layer="1495" to-port="0" />
		<edge from-layer="1495" from-port="1" to-layer="1496" to-port="0" />
		<edge from-layer="1495" from-port="1" to-layer="1501" to-port="0" />
		<edge from-layer="1496" from-port="1" to-layer="1891" to-port="0" />
		<edge from-layer="1497" from-port="0" to-layer="1501" to-port="1" />
		<edge from-layer="1498" from-port="0" to-layer="1501" to-port="2" />
		<edge from-layer="1499" from-port="0" to-layer="1501" to-port="3" />
		<edge from-layer="1500" from-port="0" to-layer="1501" to-port="4" />
		<edge from-layer="1501" from-port="5" to-layer="1516" to-port="0" />
		<edge from-layer="1502" from-port="0" to-layer="1510" to-port="0" />
		<edge from-layer="1502" from-port="0" to-layer="1504" to-port="0" />
		<edge from-layer="1503" from-port="0" to-layer="1508" to-port="1" />
		<edge from-layer="1503" from-port="0" to-layer="1509" to-port="0" />
		<edge from-layer="1504" from-port="1" to-layer="1507" to-port="0" />
		<edge from-layer="1505" from-port="0" to-layer="1507" to-port="1" />
		<edge from-layer="1506" from-port="0" to-layer="1507" to-port="2" />
		<edge from-layer="1507" from-port="3" to-layer="1508" to-port="0" />
		<edge from-layer="1507" from-port="4" to-layer="1509" to-port="2" />
		<edge from-layer="1508" from-port="2" to-layer="1509" to-port="1" />
		<edge from-layer="1509" from-port="3" to-layer="1510" to-port="1" />
		<edge from-layer="1510" from-port="2" to-layer="1515" to-port="0" />
		<edge from-layer="1511" from-port="0" to-layer="1515" to-port="1" />
		<edge from-layer="1512" from-port="0" to-layer="1515" to-port="2" />
		<edge from-layer="1513" from-port="0" to-layer="1515" to-port="3" />
		<edge from-layer="1514" from-port="0" to-layer="1515" to-port="4" />
		<edge from-layer="1515" from-port="5" to-layer="1516" to-port="1" />
		<edge from-layer="1516" from-port="2" to-layer="1527" to-port="0" />
		<edge from-layer="1516" from-port="2" to-layer="1520" to-port="0" />
		<edge from-layer="1517" from-port="0" to-layer="1526" to-port="0" />
		<edge from-layer="1517" from-port="0" to-layer="1519" to-port="0" />
		<edge from-layer="1518" from-port="0" to-layer="1524" to-port="0" />
		<edge from-layer="1518" from-port="0" to-layer="1525" to-port="0" />
		<edge from-layer="1519" from-port="1" to-layer="1525" to-port="1" />
		<edge from-layer="1520" from-port="1" to-layer="1521" to-port="0" />
		<edge from-layer="1521" from-port="1" to-layer="1523" to-port="0" />
		<edge from-layer="1522" from-port="0" to-layer="1523" to-port="1" />
		<edge from-layer="1523" from-port="2" to-layer="1524" to-port="1" />
		<edge from-layer="1524" from-port="2" to-layer="1525" to-port="2" />
		<edge from-layer="1525" from-port="3" to-layer="1526" to-port="1" />
		<edge from-layer="1526" from-port="2" to-layer="1527" to-port="1" />
		<edge from-layer="1527" from-port="2" to-layer="1528" to-port="0" />
		<edge from-layer="1528" from-port="1" to-layer="1533" to-port="0" />
		<edge from-layer="1529" from-port="0" to-layer="1533" to-port="1" />
		<edge from-layer="1530" from-port="0" to-layer="1533" to-port="2" />
		<edge from-layer="1531" from-port="0" to-layer="1533" to-port="3" />
		<edge from-layer="1532" from-port="0" to-layer="1533" to-port="4" />
		<edge from-layer="1533" from-port="5" to-layer="1538" to-port="0" />
		<edge from-layer="1534" from-port="0" to-layer="1535" to-port="0" />
		<edge from-layer="1535" from-port="1" to-layer="1537" to-port="0" />
		<edge from-layer="1536" from-port="0" to-layer="1537" to-port="1" />
		<edge from-layer="1537" from-port="2" to-layer="1538" to-port="1" />
		<edge from-layer="1538" from-port="2" to-layer="1542" to-port="0" />
		<edge from-layer="1538" from-port="2" to-layer="1549" to-port="0" />
		<edge from-layer="1539" from-port="0" to-layer="1541" to-port="0" />
		<edge from-layer="1539" from-port="0" to-layer="1548" to-port="0" />
		<edge from-layer="1540" from-port="0" to-layer="1546" to-port="0" />
		<edge from-layer="1540" from-port="0" to-layer="1547" to-port="0" />
		<edge from-layer="1541" from-port="1" to-layer="1547" to-port="1" />
		<edge from-layer="1542" from-port="1" to-layer="1543" to-port="0" />
		<edge from-layer="1543" from-port="1" to-layer="1545" to-port="0" />
		<edge from-layer="1544" from-port="0" to-layer="1545" to-port="1" />
		<edge from-layer="1545" from-port="2" to-layer="1546" to-port="1" />
		<edge from-layer="1546" from-port="2" to-layer="1547" to-port="2" />
		<edge from-layer="1547" from-port="3" to-layer="1548" to-port="1" />
		<edge from-layer="1548" from-port="2" to-layer="1549" to-port="1" />
		<edge from-layer="1549" from-port="2" to-layer="1550" to-port="0" />
		<edge from-layer="1550" from-port="1" to-layer="1555" to-port="0" />
		<edge from-layer="1551" from-port="0" to-layer="1555" to-port="1" />
		<edge from-layer="1552" from-port="0" to-layer="1555" to-port="2" />
		<edge from-layer="1553" from-port="0" to-layer="1555" to-port="3" />
		<edge from-layer="1554" from-port="0" to-layer="1555" to-port="4" />
		<edge from-layer="1555" from-port="5" to-layer="1570" to-port="0" />
		<edge from-layer="1556" from-port="0" to-layer="1558" to-port="0" />
		<edge from-layer="1556" from-port="0" to-layer="1564" to-port="0" />
		<edge from-layer="1557" from-port="0" to-layer="1563" to-port="0" />
		<edge from-layer="1557" from-port="0" to-layer="1562" to-port="1" />
		<edge from-layer="1558" from-port="1" to-layer="1561" to-port="0" />
		<edge from-layer="1559" from-port="0" to-layer="1561" to-port="1" />
		<edge from-layer="1560" from-port="0" to-layer="1561" to-port="2" />
		<edge from-layer="1561" from-port="4" to-layer="1563" to-port="2" />
		<edge from-layer="1561" from-port="3" to-layer="1562" to-port="0" />
		<edge from-layer="1562" from-port="2" to-layer="1563" to-port="1" />
		<edge from-layer="1563" from-port="3" to-layer="1564" to-port="1" />
		<edge from-layer="1564" from-port="2" to-layer="1569" to-port="0" />
		<edge from-layer="1565" from-port="0" to-layer="1569" to-port="1" />
		<edge from-layer="1566" from-port="0" to-layer="1569" to-port="2" />
		<edge from-layer="1567" from-port="0" to-layer="1569" to-port="3" />
		<edge from-layer="1568" from-port="0" to-layer="1569" to-port="4" />
		<edge from-layer="1569" from-port="5" to-layer="1570" to-port="1" />
		<edge from-layer="1570" from-port="2" to-layer="1574" to-port="0" />
		<edge from-layer="1570" from-port="2" to-layer="1581" to-port="0" />
		<edge from-layer="1571" from-port="0" to-layer="1573" to-port="0" />
		<edge from-layer="1571" from-port="0" to-layer="1580" to-port="0" />
		<edge from-layer="1572" from-port="0" to-layer="1578" to-port="0" />
		<edge from-layer="1572" from-port="0" to-layer="1579" to-port="0" />
		<edge from-layer="1573" from-port="1" to-layer="1579" to-port="1" />
		<edge from-layer="1574" from-port="1" to-layer="1575" to-port="0" />
		<edge from-layer="1575" from-port="1" to-layer="1577" to-port="0" />
		<edge from-layer="1576" from-port="0" to-layer="1577" to-port="1" />
		<edge from-layer="1577" from-port="2" to-layer="1578" to-port="1" />
		<edge from-layer="1578" from-port="2" to-layer="1579" to-port="2" />
		<edge from-layer="1579" from-port="3" to-layer="1580" to-port="1" />
		<edge from-layer="1580" from-port="2" to-layer="1581" to-port="1" />
		<edge from-layer="1581" from-port="2" to-layer="1582" to-port="0" />
		<edge from-layer="1582" from-port="1" to-layer="1587" to-port="0" />
		<edge from-layer="1583" from-port="0" to-layer="1587" to-port="1" />
		<edge from-layer="1584" from-port="0" to-layer="1587" to-port="2" />
		<edge from-layer="1585" from-port="0" to-layer="1587" to-port="3" />
		<edge from-layer="1586" from-port="0" to-layer="1587" to-port="4" />
		<edge from-layer="1587" from-port="5" to-layer="1592" to-port="0" />
		<edge from-layer="1588" from-port="0" to-layer="1589" to-port="0" />
		<edge from-layer="1589" from-port="1" to-layer="1591" to-port="0" />
		<edge from-layer="1590" from-port="0" to-layer="1591" to-port="1" />
		<edge from-layer="1591" from-port="2" to-layer="1592" to-port="1" />
		<edge from-layer="1592" from-port="2" to-layer="1603" to-port="0" />
		<edge from-layer="1592" from-port="2" to-layer="1596" to-port="0" />
		<edge from-layer="1593" from-port="0" to-layer="1602" to-port="0" />
		<edge from-layer="1593" from-port="0" to-layer="1595" to-port="0" />
		<edge from-layer="1594" from-port="0" to-layer="1600" to-port="0" />
		<edge from-layer="1594" from-port="0" to-layer="1601" to-port="0" />
		<edge from-layer="1595" from-port="1" to-layer="1601" to-port="1" />
		<edge from-layer="1596" from-port="1" to-layer="1597" to-port="0" />
		<edge from-layer="1597" from-port="1" to-layer="1599" to-port="0" />
		<edge from-layer="1598" from-port="0" to-layer="1599" to-port="1" />
		<edge from-layer="1599" from-port="2" to-layer="1600" to-port="1" />
		<edge from-layer="1600" from-port="2" to-layer="1601" to-port="2" />
		<edge from-layer="1601" from-port="3" to-layer="1602" to-port="1" />
		<edge from-layer="1602" from-port="2" to-layer="1603" to-port="1" />
		<edge from-layer="1603" from-port="2" to-layer="1604" to-port="0" />
		<edge from-layer="1604" from-port="1" to-layer="1609" to-port="0" />
		<edge from-layer="1605" from-port="0" to-layer="1609" to-port="1" />
		<edge from-layer="1606" from-port="0" to-layer="1609" to-port="2" />
		<edge from-layer="1607" from-port="0" to-layer="1609" to-port="3" />
		<edge from-layer="1608" from-port="0" to-layer="1609" to-port="4" />
		<edge from-layer="1609" from-port="5" to-layer="1614" to-port="0" />
		<edge from-layer="1610" from-port="0" to-layer="1611" to-port="0" />
		<edge from-layer="1611" from-port="1" to-layer="1613" to-port="0" />
		<edge from-layer="1612" from-port="0" to-layer="1613" to-port="1" />
		<edge from-layer="1613" from-port="2" to-layer="1614" to-port="1" />
		<edge from-layer="1614" from-port="2" to-layer="1618" to-port="0" />
		<edge from-layer="1614" from-port="2" to-layer="1625" to-port="0" />
		<edge from-layer="1615" from-port="0" to-layer="1617" to-port="0" />
		<edge from-layer="1615" from-port="0" to-layer="1624" to-port="0" />
		<edge from-layer="1616" from-port="0" to-layer="1622" to-port="0" />
		<edge from-layer="1616" from-port="0" to-layer="1623" to-port="0" />
		<edge from-layer="1617" from-port="1" to-layer="1623" to-port="1" />
		<edge from-layer="1618" from-port="1" to-layer="1619" to-port="0" />
		<edge from-layer="1619" from-port="1" to-layer="1621" to-port="0" />
		<edge from-layer="1620" from-port="0" to-layer="1621" to-port="1" />
		<edge from-layer="1621" from-port="2" to-layer="1622" to-port="1" />
		<edge from-layer="1622" from-port="2" to-layer="1623" to-port="2" />
		<edge from-layer="1623" from-port="3" to-layer="1624" to-port="1" />
		<edge from-layer="1624" from-port="2" to-layer="1625" to-port="1" />
		<edge from-layer="1625" from-port="2" to-layer="1890" to-port="0" />
		<edge from-layer="1626" from-port="1" to-layer="1889" to-port="0" />
		<edge from-layer="1627" from-port="0" to-layer="1631" to-port="1" />
		<edge from-layer="1628" from-port="0" to-layer="1631" to-port="2" />
		<edge from-layer="1629" from-port="0" to-layer="1631" to-port="3" />
		<edge from-layer="1630" from-port="0" to-layer="1631" to-port="4" />
		<edge from-layer="1631" from-port="5" to-layer="1646" to-port="0" />
		<edge from-layer="1632" from-port="0" to-layer="1640" to-port="0" />
		<edge from-layer="1632" from-port="0" to-layer="1634" to-port="0" />
		<edge from-layer="1633" from-port="0" to-layer="1639" to-port="0" />
		<edge from-layer="1633" from-port="0" to-layer="1638" to-port="1" />
		<edge from-layer="1634" from-port="1" to-layer="1637" to-port="0" />
		<edge from-layer="1635" from-port="0" to-layer="1637" to-port="1" />
		<edge from-layer="1636" from-port="0" to-layer="1637" to-port="2" />
		<edge from-layer="1637" from-port="4" to-layer="1639" to-port="2" />
		<edge from-layer="1637" from-port="3" to-layer="1638" to-port="0" />
		<edge from-layer="1638" from-port="2" to-layer="1639" to-port="1" />
		<edge from-layer="1639" from-port="3" to-layer="1640" to-port="1" />
		<edge from-layer="1640" from-port="2" to-layer="1645" to-port="0" />
		<edge from-layer="1641" from-port="0" to-layer="1645" to-port="1" />
		<edge from-layer="1642" from-port="0" to-layer="1645" to-port="2" />
		<edge from-layer="1643" from-port="0" to-layer="1645" to-port="3" />
		<edge from-layer="1644" from-port="0" to-layer="1645" to-port="4" />
		<edge from-layer="1645" from-port="5" to-layer="1646" to-port="1" />
		<edge from-layer="1646" from-port="2" to-layer="1657" to-port="0" />
		<edge from-layer="1646" from-port="2" to-layer="1650" to-port="0" />
		<edge from-layer="1647" from-port="0" to-layer="1649" to-port="0" />
		<edge from-layer="1647" from-port="0" to-layer="1656" to-port="0" />
		<edge from-layer="1648" from-port="0" to-layer="1654" to-port="0" />
		<edge from-layer="1648" from-port="0" to-layer="1655" to-port="0" />
		<edge from-layer="1649" from-port="1" to-layer="1655" to-port="1" />
		<edge from-layer="1650" from-port="1" to-layer="1651" to-port="0" />
		<edge from-layer="1651" from-port="1" to-layer="1653" to-port="0" />
		<edge from-layer="1652" from-port="0" to-layer="1653" to-port="1" />
		<edge from-layer="1653" from-port="2" to-layer="1654" to-port="1" />
		<edge from-layer="1654" from-port="2" to-layer="1655" to-port="2" />
		<edge from-layer="1655" from-port="3" to-layer="1656" to-port="1" />
		<edge from-layer="1656" from-port="2" to-layer="1657" to-port="1" />
		<edge from-layer="1657" from-port="2" to-layer="1658" to-port="0" />
		<edge from-layer="1658" from-port="1" to-layer="1663" to-port="0" />
		<edge from-layer="1659" from-port="0" to-layer="1663" to-port="1" />
		<edge from-layer="1660" from-port="0" to-layer="1663" to-port="2" />
		<edge from-layer="1661" from-port="0" to-layer="1663" to-port="3" />
		<edge from-layer="1662" from-port="0" to-layer="1663" to-port="4" />
		<edge from-layer="1663" from-port="5" to-layer="1668" to-port="0" />
		<edge from-layer="1664" from-port="0" to-layer="1665" to-port="0" />
		<edge from-layer="1665" from-port="1" to-layer="1667" to-port="0" />
		<edge from-layer="1666" from-port="0" to-layer="1667" to-port="1" />
		<edge from-layer="1667" from-port="2" to-layer="1668" to-port="1" />
		<edge from-layer="1668" from-port="2" to-layer="1672" to-port="0" />
		<edge from-layer="1668" from-port="2" to-layer="1679" to-port="0" />
		<edge from-layer="1669" from-port="0" to-layer="1671" to-port="0" />
		<edge from-layer="1669" from-port="0" to-layer="1678" to-port="0" />
		<edge from-layer="1670" from-port="0" to-layer="1676" to-port="0" />
		<edge from-layer="1670" from-port="0" to-layer="1677" to-port="0" />
		<edge from-layer="1671" from-port="1" to-layer="1677" to-port="1" />
		<edge from-layer="1672" from-port="1" to-layer="1673" to-port="0" />
		<edge from-layer="1673" from-port="1" to-layer="1675" to-port="0" />
		<edge from-layer="1674" from-port="0" to-layer="1675" to-port="1" />
		<edge from-layer="1675" from-port="2" to-layer="1676" to-port="1" />
		<edge from-layer="1676" from-port="2" to-layer="1677" to-port="2" />
		<edge from-layer="1677" from-port="3" to-layer="1678" to-port="1" />
		<edge from-layer="1678" from-port="2" to-layer="1679" to-port="1" />
		<edge from-layer="1679" from-port="2" to-layer="1680" to-port="0" />
		<edge from-layer="1680" from-port="1" to-layer="1685" to-port="0" />
		<edge from-layer="1681" from-port="0" to-layer="1685" to-port="1" />
		<edge from-layer="1682" from-port="0" to-layer="1685" to-port="2" />
		<edge from-layer="1683" from-port="0" to-layer="1685" to-port="3" />
		<edge from-layer="1684" from-port="0" to-layer="1685" to-port="4" />
		<edge from-layer="1685" from-port="5" to-layer="1700" to-port="0" />
		<edge from-layer="1686" from-port="0" to-layer="1688" to-port="0" />
		<edge from-layer="1686" from-port="0" to-layer="1694" to-port="0" />
		<edge from-layer="1687" from-port="0" to-layer="1692" to-port="1" />
		<edge from-layer="1687" from-port="0" to-layer="1693" to-port="0" />
		<edge from-layer="1688" from-port="1" to-layer="1691" to-port="0" />
		<edge from-layer="1689" from-port="0" to-layer="1691" to-port="1" />
		<edge from-layer="1690" from-port="0" to-layer="1691" to-port="2" />
		<edge from-layer="1691" from-port="3" to-layer="1692" to-port="0" />
		<edge from-layer="1691" from-port="4" to-layer="1693" to-port="2" />
		<edge from-layer="1692" from-port="2" to-layer="1693" to-port="1" />
		<edge from-layer="1693" from-port="3" to-layer="1694" to-port="1" />
		<edge from-layer="1694" from-port="2" to-layer="1699" to-port="0" />
		<edge from-layer="1695" from-port="0" to-layer="1699" to-port="1" />
		<edge from-layer="1696" from-port="0" to-layer="1699" to-port="2" />
		<edge from-layer="1697" from-port="0" to-layer="1699" to-port="3" />
		<edge from-layer="1698" from-port="0" to-layer="1699" to-port="4" />
		<edge from-layer="1699" from-port="5" to-layer="1700" to-port="1" />
		<edge from-layer="1700" from-port="2" to-layer="1704" to-port="0" />
		<edge from-layer="1700" from-port="2" to-layer="1711" to-port="0" />
		<edge from-layer="1701" from-port="0" to-layer="1703" to-port="0" />
		<edge from-layer="1701" from-port="0" to-layer="1710" to-port="0" />
		<edge from-layer="1702" from-port="0" to-layer="1708" to-port="0" />
		<edge from-layer="1702" from-port="0" to-layer="1709" to-port="0" />
		<edge from-layer="1703" from-port="1" to-layer="1709" to-port="1" />
		<edge from-layer="1704" from-port="1" to-layer="1705" to-port="0" />
		<edge from-layer="1705" from-port="1" to-layer="1707" to-port="0" />
		<edge from-layer="1706" from-port="0" to-layer="1707" to-port="1" />
		<edge from-layer="1707" from-port="2" to-layer="1708" to-port="1" />
		<edge from-layer="1708" from-port="2" to-layer="1709" to-port="2" />
		<edge from-layer="1709" from-port="3" to-layer="1710" to-port="1" />
		<edge from-layer="1710" from-port="2" to-layer="1711" to-port="1" />
		<edge from-layer="1711" from-port="2" to-layer="1712" to-port="0" />
		<edge from-layer="1712" from-port="1" to-layer="1717" to-port="0" />
		<edge from-layer="1713" from-port="0" to-layer="1717" to-port="1" />
		<edge from-layer="1714" from-port="0" to-layer="1717" to-port="2" />
		<edge from-layer="1715" from-port="0" to-layer="1717" to-port="3" />
		<edge from-layer="1716" from-port="0" to-layer="1717" to-port="4" />
		<edge from-layer="1717" from-port="5" to-layer="1722" to-port="0" />
		<edge from-layer="1718" from-port="0" to-layer="1719" to-port="0" />
		<edge from-layer="1719" from-port="1" to-layer="1721" to-port="0" />
		<edge from-layer="1720" from-port="0" to-layer="1721" to-port="1" />
		<edge from-layer="1721" from-port="2" to-layer="1722" to-port="1" />
		<edge from-layer="1722" from-port="2" to-layer="1726" to-port="0" />
		<edge from-layer="1722" from-port="2" to-layer="1733" to-port="0" />
		<edge from-layer="1723" from-port="0" to-layer="1725" to-port="0" />
		<edge from-layer="1723" from-port="0" to-layer="1732" to-port="0" />
		<edge from-layer="1724" from-port="0" to-layer="1730" to-port="0" />
		<edge from-layer="1724" from-port="0" to-layer="1731" to-port="0" />
		<edge from-layer="1725" from-port="1" to-layer="1731" to-port="1" />
		<edge from-layer="1726" from-port="1" to-layer="1727" to-port="0" />
		<edge from-layer="1727" from-port="1" to-layer="1729" to-port="0" />
		<edge from-layer="1728" from-port="0" to-layer="1729" to-port="1" />
		<edge from-layer="1729" from-port="2" to-layer="1730" to-port="1" />
		<edge from-layer="1730" from-port="2" to-layer="1731" to-port="2" />
		<edge from-layer="1731" from-port="3" to-layer="1732" to-port="1" />
		<edge from-layer="1732" from-port="2" to-layer="1733" to-port="1" />
		<edge from-layer="1733" from-port="2" to-layer="1734" to-port="0" />
		<edge from-layer="1734" from-port="1" to-layer="1739" to-port="0" />
		<edge from-layer="1735" from-port="0" to-layer="1739" to-port="1" />
		<edge from-layer="1736" from-port="0" to-layer="1739" to-port="2" />
		<edge from-layer="1737" from-port="0" to-layer="1739" to-port="3" />
		<edge from-layer="1738" from-port="0" to-layer="1739" to-port="4" />
		<edge from-layer="1739" from-port="5" to-layer="1744" to-port="0" />
		<edge from-layer="1740" from-port="0" to-layer="1741" to-port="0" />
		<edge from-layer="1741" from-port="1" to-layer="1743" to-port="0" />
		<edge from-layer="1742" from-port="0" to-layer="1743" to-port="1" />
		<edge from-layer="1743" from-port="2" to-layer="1744" to-port="1" />
		<edge from-layer="1744" from-port="2" to-layer="1748" to-port="0" />
		<edge from-layer="1744" from-port="2" to-layer="1755" to-port="0" />
		<edge from-layer="1745" from-port="0" to-layer="1747" to-port="0" />
		<edge from-layer="1745" from-port="0" to-layer="1754" to-port="0" />
		<edge from-layer="1746" from-port="0" to-layer="1752" to-port="0" />
		<edge from-layer="1746" from-port="0" to-layer="1753" to-port="0" />
		<edge from-layer="1747" from-port="1" to-layer="1753" to-port="1" />
		<edge from-layer="1748" from-port="1" to-layer="1749" to-port="0" />
		<edge from-layer="1749" from-port="1" to-layer="1751" to-port="0" />
		<edge from-layer="1750" from-port="0" to-layer="1751" to-port="1" />
		<edge from-layer="1751" from-port="2" to-layer="1752" to-port="1" />
		<edge from-layer="1752" from-port="2" to-layer="1753" to-port="2" />
		<edge from-layer="1753" from-port="3" to-layer="1754" to-port="1" />
		<edge from-layer="1754" from-port="2" to-layer="1755" to-port="1" />
		<edge from-layer="1755" from-port="2" to-layer="1888" to-port="0" />
		<edge from-layer="1756" from-port="1" to-layer="1887" to-port="0" />
		<edge from-layer="1757" from-port="0" to-layer="1761" to-port="1" />
		<edge from-layer="1758" from-port="0" to-layer="1761" to-port="2" />
		<edge from-layer="1759" from-port="0" to-layer="1761" to-port="3" />
		<edge from-layer="1760" from-port="0" to-layer="1761" to-port="4" />
		<edge from-layer="1761" from-port="5" to-layer="1776" to-port="0" />
		<edge from-layer="1762" from-port="0" to-layer="1764" to-port="0" />
		<edge from-layer="1762" from-port="0" to-layer="1770" to-port="0" />
		<edge from-layer="1763" from-port="0" to-layer="1768" to-port="1" />
		<edge from-layer="1763" from-port="0" to-layer="1769" to-port="0" />
		<edge from-layer="1764" from-port="1" to-layer="1767" to-port="0" />
		<edge from-layer="1765" from-port="0" to-layer="1767" to-port="1" />
		<edge from-layer="1766" from-port="0" to-layer="1767" to-port="2" />
		<edge from-layer="1767" from-port="3" to-layer="1768" to-port="0" />
		<edge from-layer="1767" from-port="4" to-layer="1769" to-port="2" />
		<edge from-layer="1768" from-port="2" to-layer="1769" to-port="1" />
		<edge from-layer="1769" from-port="3" to-layer="1770" to-port="1" />
		<edge from-layer="1770" from-port="2" to-layer="1775" to-port="0" />
		<edge from-layer="1771" from-port="0" to-layer="1775" to-port="1" />
		<edge from-layer="1772" from-port="0" to-layer="1775" to-port="2" />
		<edge from-layer="1773" from-port="0" to-layer="1775" to-port="3" />
		<edge from-layer="1774" from-port="0" to-layer="1775" to-port="4" />
		<edge from-layer="1775" from-port="5" to-layer="1776" to-port="1" />
		<edge from-layer="1776" from-port="2" to-layer="1780" to-port="0" />
		<edge from-layer="1776" from-port="2" to-layer="1787" to-port="0" />
		<edge from-layer="1777" from-port="0" to-layer="1779" to-port="0" />
		<edge from-layer="1777" from-port="0" to-layer="1786" to-port="0" />
		<edge from-layer="1778" from-port="0" to-layer="1784" to-port="0" />
		<edge from-layer="1778" from-port="0" to-layer="1785" to-port="0" />
		<edge from-layer="1779" from-port="1" to-layer="1785" to-port="1" />
		<edge from-layer="1780" from-port="1" to-layer="1781" to-port="0" />
		<edge from-layer="1781" from-port="1" to-layer="1783" to-port="0" />
		<edge from-layer="1782" from-port="0" to-layer="1783" to-port="1" />
		<edge from-layer="1783" from-port="2" to-layer="1784" to-port="1" />
		<edge from-layer="1784" from-port="2" to-layer="1785" to-port="2" />
		<edge from-layer="1785" from-port="3" to-layer="1786" to-port="1" />
		<edge from-layer="1786" from-port="2" to-layer="1787" to-port="1" />
		<edge from-layer="1787" from-port="2" to-layer="1788" to-port="0" />
		<edge from-layer="1788" from-port="1" to-layer="1793" to-port="0" />
		<edge from-layer="1789" from-port="0" to-layer="1793" to-port="1" />
		<edge from-layer="1790" from-port="0" to-layer="1793" to-port="2" />
		<edge from-layer="1791" from-port="0" to-layer="1793" to-port="3" />
		<edge from-layer="1792" from-port="0" to-layer="1793" to-port="4" />
		<edge from-layer="1793" from-port="5" to-layer="1798" to-port="0" />
		<edge from-layer="1794" from-port="0" to-layer="1795" to-port="0" />
		<edge from-layer="1795" from-port="1" to-layer="1797" to-port="0" />
		<edge from-layer="1796" from-port="0" to-layer="1797" to-port="1" />
		<edge from-layer="1797" from-port="2" to-layer="1798" to-port="1" />
		<edge from-layer="1798" from-port="2" to-layer="1802" to-port="0" />
		<edge from-layer="1798" from-port="2" to-layer="1809" to-port="0" />
		<edge from-layer="1799" from-port="0" to-layer="1801" to-port="0" />
		<edge from-layer="1799" from-port="0" to-layer="1808" to-port="0" />
		<edge from-layer="1800" from-port="0" to-layer="1806" to-port="0" />
		<edge from-layer="1800" from-port="0" to-layer="1807" to-port="0" />
		<edge from-layer="1801" from-port="1" to-layer="1807" to-port="1" />
		<edge from-layer="1802" from-port="1" to-layer="1803" to-port="0" />
		<edge from-layer="1803" from-port="1" to-layer="1805" to-port="0" />
		<edge from-layer="1804" from-port="0" to-layer="1805" to-port="1" />
		<edge from-layer="1805" from-port="2" to-layer="1806" to-port="1" />
		<edge from-layer="1806" from-port="2" to-layer="1807" to-port="2" />
		<edge from-layer="1807" from-port="3" to-layer="1808" to-port="1" />
		<edge from-layer="1808" from-port="2" to-layer="1809" to-port="1" />
		<edge from-layer="1809" from-port="2" to-layer="1810" to-port="0" />
		<edge from-layer="1810" from-port="1" to-layer="1815" to-port="0" />
		<edge from-layer="1811" from-port="0" to-layer="1815" to-port="1" />
		<edge from-layer="1812" from-port="0" to-layer="1815" to-port="2" />
		<edge from-layer="1813" from-port="0" to-layer="1815" to-port="3" />
		<edge from-layer="1814" from-port="0" to-layer="1815" to-port="4" />
		<edge from-layer="1815" from-port="5" to-layer="1830" to-port="0" />
		<edge from-layer="1816" from-port="0" to-layer="1818" to-port="0" />
		<edge from-layer="1816" from-port="0" to-layer="1824" to-port="0" />
		<edge from-layer="1817" from-port="0" to-layer="1822" to-port="1" />
		<edge from-layer="1817" from-port="0" to-layer="1823" to-port="0" />
		<edge from-layer="1818" from-port="1" to-layer="1821" to-port="0" />
		<edge from-layer="1819" from-port="0" to-layer="1821" to-port="1" />
		<edge from-layer="1820" from-port="0" to-layer="1821" to-port="2" />
		<edge from-layer="1821" from-port="3" to-layer="1822" to-port="0" />
		<edge from-layer="1821" from-port="4" to-layer="1823" to-port="2" />
		<edge from-layer="1822" from-port="2" to-layer="1823" to-port="1" />
		<edge from-layer="1823" from-port="3" to-layer="1824" to-port="1" />
		<edge from-layer="1824" from-port="2" to-layer="1829" to-port="0" />
		<edge from-layer="1825" from-port="0" to-layer="1829" to-port="1" />
		<edge from-layer="1826" from-port="0" to-layer="1829" to-port="2" />
		<edge from-layer="1827" from-port="0" to-layer="1829" to-port="3" />
		<edge from-layer="1828" from-port="0" to-layer="1829" to-port="4" />
		<edge from-layer="1829" from-port="5" to-layer="1830" to-port="1" />
		<edge from-layer="1830" from-port="2" to-layer="1834" to-port="0" />
		<edge from-layer="1830" from-port="2" to-layer="1841" to-port="0" />
		<edge from-layer="1831" from-port="0" to-layer="1833" to-port="0" />
		<edge from-layer="1831" from-port="0" to-layer="1840" to-port="0" />
		<edge from-layer="1832" from-port="0" to-layer="1838" to-port="0" />
		<edge from-layer="1832" from-port="0" to-layer="1839" to-port="0" />
		<edge from-layer="1833" from-port="1" to-layer="1839" to-port="1" />
		<edge from-layer="1834" from-port="1" to-layer="1835" to-port="0" />
		<edge from-layer="1835" from-port="1" to-layer="1837" to-port="0" />
		<edge from-layer="1836" from-port="0" to-layer="1837" to-port="1" />
		<edge from-layer="1837" from-port="2" to-layer="1838" to-port="1" />
		<edge from-layer="1838" from-port="2" to-layer="1839" to-port="2" />
		<edge from-layer="1839" from-port="3" to-layer="1840" to-port="1" />
		<edge from-layer="1840" from-port="2" to-layer="1841" to-port="1" />
		<edge from-layer="1841" from-port="2" to-layer="1842" to-port="0" />
		<edge from-layer="1842" from-port="1" to-layer="1847" to-port="0" />
		<edge from-layer="1843" from-port="0" to-layer="1847" to-port="1" />
		<edge from-layer="1844" from-port="0" to-layer="1847" to-port="2" />
		<edge from-layer="1845" from-port="0" to-layer="1847" to-port="3" />
		<edge from-layer="1846" from-port="0" to-layer="1847" to-port="4" />
		<edge from-layer="1847" from-port="5" to-layer="1852" to-port="0" />
		<edge from-layer="1848" from-port="0" to-layer="1849" to-port="0" />
		<edge from-layer="1849" from-port="1" to-layer="1851" to-port="0" />
		<edge from-layer="1850" from-port="0" to-layer="1851" to-port="1" />
		<edge from-layer="1851" from-port="2" to-layer="1852" to-port="1" />
		<edge from-layer="1852" from-port="2" to-layer="1856" to-port="0" />
		<edge from-layer="1852" from-port="2" to-layer="1863" to-port="0" />
		<edge from-layer="1853" from-port="0" to-layer="1855" to-port="0" />
		<edge from-layer="1853" from-port="0" to-layer="1862" to-port="0" />
		<edge from-layer="1854" from-port="0" to-layer="1860" to-port="0" />
		<edge from-layer="1854" from-port="0" to-layer="1861" to-port="0" />
		<edge from-layer="1855" from-port="1" to-layer="1861" to-port="1" />
		<edge from-layer="1856" from-port="1" to-layer="1857" to-port="0" />
		<edge from-layer="1857" from-port="1" to-layer="1859" to-port="0" />
		<edge from-layer="1858" from-port="0" to-layer="1859" to-port="1" />
		<edge from-layer="1859" from-port="2" to-layer="1860" to-port="1" />
		<edge from-layer="1860" from-port="2" to-layer="1861" to-port="2" />
		<edge from-layer="1861" from-port="3" to-layer="1862" to-port="1" />
		<edge from-layer="1862" from-port="2" to-layer="1863" to-port="1" />
		<edge from-layer="1863" from-port="2" to-layer="1864" to-port="0" />
		<edge from-layer="1864" from-port="1" to-layer="1869" to-port="0" />
		<edge from-layer="1865" from-port="0" to-layer="1869" to-port="1" />
		<edge from-layer="1866" from-port="0" to-layer="1869" to-port="2" />
		<edge from-layer="1867" from-port="0" to-layer="1869" to-port="3" />
		<edge from-layer="1868" from-port="0" to-layer="1869" to-port="4" />
		<edge from-layer="1869" from-port="5" to-layer="1874" to-port="0" />
		<edge from-layer="1870" from-port="0" to-layer="1871" to-port="0" />
		<edge from-layer="1871" from-port="1" to-layer="1873" to-port="0" />
		<edge from-layer="1872" from-port="0" to-layer="1873" to-port="1" />
		<edge from-layer="1873" from-port="2" to-layer="1874" to-port="1" />
		<edge from-layer="1874" from-port="2" to-layer="1878" to-port="0" />
		<edge from-layer="1874" from-port="2" to-layer="1885" to-port="0" />
		<edge from-layer="1875" from-port="0" to-layer="1877" to-port="0" />
		<edge from-layer="1875" from-port="0" to-layer="1884" to-port="0" />
		<edge from-layer="1876" from-port="0" to-layer="1882" to-port="0" />
		<edge from-layer="1876" from-port="0" to-layer="1883" to-port="0" />
		<edge from-layer="1877" from-port="1" to-layer="1883" to-port="1" />
		<edge from-layer="1878" from-port="1" to-layer="1879" to-port="0" />
		<edge from-layer="1879" from-port="1" to-layer="1881" to-port="0" />
		<edge from-layer="1880" from-port="0" to-layer="1881" to-port="1" />
		<edge from-layer="1881" from-port="2" to-layer="1882" to-port="1" />
		<edge from-layer="1882" from-port="2" to-layer="1883" to-port="2" />
		<edge from-layer="1883" from-port="3" to-layer="1884" to-port="1" />
		<edge from-layer="1884" from-port="2" to-layer="1885" to-port="1" />
		<edge from-layer="1885" from-port="2" to-layer="1886" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
		<nncf>
			<friendly_names_were_updated value="True" />
			<quantization>
				<advanced_parameters value="{'overflow_fix': 'enable', 'quantize_outputs': False, 'inplace_statistics': True, 'disable_channel_alignment': True, 'disable_bias_correction': False, 'batchwise_statistics': None, 'activations_quantization_params': None, 'weights_quantization_params': None, 'quantizer_propagation_rule': '3', 'activations_range_estimator_params': {'min': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}, 'max': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}}, 'weights_range_estimator_params': {'min': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}, 'max': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}}, 'bias_correction_params': {'apply_for_all_nodes': False, 'threshold': None}, 'smooth_quant_alphas': {'convolution': -1, 'matmul': 0.95}, 'smooth_quant_alpha': None, 'backend_params': {}}" />
				<fast_bias_correction value="True" />
				<ignored_scope>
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
